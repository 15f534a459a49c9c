; expect: works
define i32 @load_leaves(ptr %p, ptr %q) {
entry:
  %x = load i32, ptr %p
  br label %next
next:
  store i32 9, ptr %q
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %same, label %same
same:
  ret i32 %x
}
