; expect: works
define i32 @subtracts(i32 %x) {
  %v0 = sub i32 %x, -32768
  %s0 = xor i32 %x, %v0
  %v1 = sub i32 %x, 32768
  %s1 = xor i32 %s0, %v1
  %v2 = sub i32 %x, -2147483648
  %s2 = xor i32 %s1, %v2
  ret i32 %s2
}

; expect: works
define i32 @subtracts_from(i32 %x) {
  %v0 = sub i32 0, %x
  %s0 = xor i32 %x, %v0
  %v1 = sub i32 5, %x
  %s1 = xor i32 %s0, %v1
  %v2 = sub i32 40000, %x
  %s2 = xor i32 %s1, %v2
  ret i32 %s2
}

; expect: works
define i32 @products(i32 %x) {
  %v0 = mul i32 %x, -3
  %s0 = xor i32 %x, %v0
  %v1 = mul i32 %x, 32768
  %s1 = xor i32 %s0, %v1
  ret i32 %s1
}

; expect: works
define i32 @flips(i32 %x) {
  %v0 = xor i32 %x, -1
  %s0 = add i32 %x, %v0
  %v1 = xor i32 %x, 32768
  %s1 = add i32 %s0, %v1
  %v2 = xor i32 %x, -32768
  %s2 = add i32 %s1, %v2
  ret i32 %s2
}
