; expect: works
define i32 @branches_on_a_bit(ptr %p, i32 %x) {
entry:
  %bit = trunc i32 %x to i1
  br i1 %bit, label %yes, label %no
yes:
  store i32 %x, ptr %p
  br label %no
no:
  %h = load i16, ptr %p
  %r = sext i16 %h to i32
  ret i32 %r
}

; expect: works
define i32 @far(ptr %p) {
entry:
  %below = getelementptr i8, ptr %p, i64 -2048
  %hidden = ptrtoint ptr %below to i64
  %zero = icmp eq i64 %hidden, 0
  br i1 %zero, label %never, label %next
next:
  %at = getelementptr i8, ptr %below, i64 2052
  %x = load i32, ptr %at
  ret i32 %x
never:
  ret i32 0
}
