declare void @elsewhere()

define i32 @divide_later(i32 %x, i32 %y) {
  call void @elsewhere()
  %quotient = sdiv i32 %x, %y
  %sum = add i32 %quotient, %x
  %r = xor i32 %sum, %y
  ret i32 %r
}
