target triple = "powerpc-linux-gnu"

define i64 @whole(i32 %x, i32 %y) {
  %wideX = zext i32 %x to i64
  %wideY = zext i32 %y to i64
  %product = mul i64 %wideX, %wideY
  ret i64 %product
}

define i64 @shortLeft(i32 %x, i64 %y) {
  %wideX = zext i32 %x to i64
  %product = mul i64 %wideX, %y
  ret i64 %product
}

define i64 @shortRight(i64 %x, i32 %y) {
  %wideY = zext i32 %y to i64
  %product = mul i64 %x, %wideY
  ret i64 %product
}

define i64 @byConstant(i64 %x) {
  %product = mul i64 %x, 12884901893 ; The halves are 3 and 5.
  ret i64 %product
}
