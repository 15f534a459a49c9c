define void @convert(double %x, ptr %out) {
entry:
  %int = fptosi double %x to i32
  %half = trunc i32 %int to i16
  store i16 %half, ptr %out
  ret void
}

define i64 @sum(i64 %a, i64 %b, i1 %wanted) {
entry:
  br i1 %wanted, label %yes, label %no
yes:
  %sum = add i64 %a, %b
  ret i64 %sum
no:
  ret i64 0
}
