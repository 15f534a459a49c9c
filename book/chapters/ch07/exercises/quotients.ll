target triple = "powerpc-linux-gnu"

define i64 @quotient(i32 %x, i32 %y) {
  %wideX = zext i32 %x to i64
  %wideY = zext i32 %y to i64
  %result = udiv i64 %wideX, %wideY
  ret i64 %result
}

define i64 @rest(i32 %x, i32 %y) {
  %wideX = zext i32 %x to i64
  %wideY = zext i32 %y to i64
  %result = urem i64 %wideX, %wideY
  ret i64 %result
}

define i64 @longDividend(i64 %x, i32 %y) {
  %wideY = zext i32 %y to i64
  %result = udiv i64 %x, %wideY
  ret i64 %result
}

define i64 @longDivisor(i32 %x, i64 %y) {
  %wideX = zext i32 %x to i64
  %result = urem i64 %wideX, %y
  ret i64 %result
}

define i64 @signedQuotient(i32 %x, i32 %y) {
  %wideX = sext i32 %x to i64
  %wideY = sext i32 %y to i64
  %result = sdiv i64 %wideX, %wideY
  ret i64 %result
}
