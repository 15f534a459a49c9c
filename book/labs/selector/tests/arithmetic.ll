; expect: works
define i32 @small() {
  ret i32 -42
}

; expect: works
define i32 @large() {
  ret i32 305441741
}

; expect: works
define i32 @registers(i32 %x, i32 %y) {
  %a = add i32 %x, %y
  %b = sub i32 %x, %y
  %c = mul i32 %a, %b
  %d = and i32 %c, %x
  %e = or i32 %d, %b
  %r = xor i32 %e, %a
  ret i32 %r
}

; expect: works
define i32 @shifts(i32 %x, i32 %y) {
  %n = and i32 %y, 31
  %a = shl i32 %x, %n
  %b = lshr i32 %x, %n
  %c = ashr i32 %x, %n
  %d = ashr i32 %x, 7
  %ab = add i32 %a, %b
  %cd = sub i32 %c, %d
  %r = xor i32 %ab, %cd
  ret i32 %r
}

; expect: works
define i32 @adds(i32 %x) {
  %v0 = add i32 %x, 32767
  %s0 = xor i32 %x, %v0
  %v1 = add i32 %x, -32768
  %s1 = xor i32 %s0, %v1
  %v2 = add i32 %x, 32768
  %s2 = xor i32 %s1, %v2
  %v3 = add i32 %x, 100000
  %s3 = xor i32 %s2, %v3
  ret i32 %s3
}

; expect: works
define i32 @masks(i32 %x) {
  %v0 = and i32 %x, 255
  %s0 = add i32 %x, %v0
  %v1 = and i32 %x, -16
  %s1 = add i32 %s0, %v1
  %v2 = and i32 %x, 21845
  %s2 = add i32 %s1, %v2
  %v3 = and i32 %x, 1431655765
  %s3 = add i32 %s2, %v3
  ret i32 %s3
}

; expect: works
define i32 @ors(i32 %x) {
  %v0 = or i32 %x, 65535
  %s0 = add i32 %x, %v0
  %v1 = or i32 %x, 65536
  %s1 = add i32 %s0, %v1
  %v2 = or i32 %x, -2
  %s2 = add i32 %s1, %v2
  ret i32 %s2
}

; expect: works
define i32 @high_half() {
  ret i32 196608
}

; expect: works
define i32 @takes_away(i32 %x) {
  %r = sub i32 %x, 5
  ret i32 %r
}

; No immediate holds this constant.
; expect: works
define i32 @too_wide(i32 %x) {
  %a = mul i32 %x, 100000
  %r = sub i32 100000, %a
  ret i32 %r
}
