; expect: works
define i64 @add_i64(i64 %x, i64 %y) {
  %r = add i64 %x, %y
  ret i64 %r
}

; expect: works
define i64 @sub_i64(i64 %x, i64 %y) {
  %r = sub i64 %x, %y
  ret i64 %r
}

; expect: works
define i64 @mul_i64(i64 %x, i64 %y) {
  %r = mul i64 %x, %y
  ret i64 %r
}

; expect: works
define i32 @eq_i64(i64 %x, i64 %y) {
  %c = icmp eq i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i32 @ult_i64(i64 %x, i64 %y) {
  %c = icmp ult i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i32 @slt_i64(i64 %x, i64 %y) {
  %c = icmp slt i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i32 @sge_i64(i64 %x, i64 %y) {
  %c = icmp sge i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}
