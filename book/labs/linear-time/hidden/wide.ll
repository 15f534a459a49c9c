; expect: correct
define i32 @differs_in_the_middle(i32 %x, i32 %y) {
entry:
  switch i32 %y, label %join [i32 0, label %zero i32 1, label %one i32 2, label %two]
zero:
  br label %join
one:
  %copy = phi i32 [%x, %entry]
  br label %join
two:
  br label %join
join:
  %p = phi i32 [%x, %entry], [%copy, %one], [%y, %zero], [%x, %two]
  ret i32 %p
}
