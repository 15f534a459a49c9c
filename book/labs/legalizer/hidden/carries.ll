; expect: works
define i32 @ne_i64(i64 %x, i64 %y) {
  %c = icmp ne i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i32 @ule_i64(i64 %x, i64 %y) {
  %c = icmp ule i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i32 @sgt_i64(i64 %x, i64 %y) {
  %c = icmp sgt i64 %x, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

; expect: works
define i64 @add_constant(i64 %x, i64 %y) {
  %r = add i64 %x, 4294967295
  ret i64 %r
}
