; expect: works
define i64 @xor_i64(i64 %x, i64 %y) {
  %r = xor i64 %x, %y
  ret i64 %r
}

; expect: works
define i64 @sext_i32_i64(i32 %x) {
  %r = sext i32 %x to i64
  ret i64 %r
}

; expect: works
define i64 @zext_i32_i64(i32 %x) {
  %r = zext i32 %x to i64
  ret i64 %r
}

; expect: works
define i32 @low_half(i64 %x, i64 %y) {
  %both = and i64 %x, %y
  %r = trunc i64 %both to i32
  ret i32 %r
}

; expect: works
define i64 @choose(i32 %k, i64 %x) {
  %c = icmp ult i32 %k, 9
  %r = select i1 %c, i64 %x, i64 81985529216486895
  ret i64 %r
}

; The store must wait for both halves of the load.
; expect: works
define i64 @exchange(ptr %p, i64 %x) {
  %old = load i64, ptr %p, align 4
  store i64 %x, ptr %p, align 4
  ret i64 %old
}

; The high piece is two bytes.
; expect: works
define i64 @load_i48(ptr %p) {
  %six = load i48, ptr %p, align 4
  %r = zext i48 %six to i64
  ret i64 %r
}
