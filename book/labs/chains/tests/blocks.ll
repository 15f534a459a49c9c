; expect: works
define i32 @crosses(i32 %x) {
entry:
  %double = add i32 %x, %x
  br label %next
next:
  %r = xor i32 %double, %x
  ret i32 %r
}

; expect: works
define i32 @either(ptr %p, i32 %x) {
entry:
  %old = load i32, ptr %p
  store i32 %x, ptr %p
  %less = icmp ult i32 %old, %x
  br i1 %less, label %yes, label %no
yes:
  ret i32 %old
no:
  store i32 0, ptr %p
  ret i32 %x
}

; expect: works
define i32 @counts(i32 %x) {
entry:
  %i = alloca i32
  %total = alloca i32
  store i32 0, ptr %i
  store i32 %x, ptr %total
  br label %loop
loop:
  %now = load i32, ptr %i
  %sum = load i32, ptr %total
  %more = mul i32 %sum, 3
  store i32 %more, ptr %total
  %next = add i32 %now, 1
  store i32 %next, ptr %i
  %again = icmp ult i32 %next, 4
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}
