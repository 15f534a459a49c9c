; expect: works
define i32 @answer() {
  ret i32 42
}

; expect: works
define i32 @second(i32 %x, i32 %y) {
  ret i32 %y
}

; expect: works
define i32 @shared(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %square = mul i32 %sum, %sum
  %r = xor i32 %square, %sum
  ret i32 %r
}

; expect: works
define i32 @larger(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %r = select i1 %less, i32 %y, i32 %x
  ret i32 %r
}
