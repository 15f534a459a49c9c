target triple = "i686-linux-gnu"

define i32 @quotient(i32 %x, i32 %y) {
  %quotient = sdiv i32 %x, %y
  ret i32 %quotient
}

define i32 @clamp(i32 %x, i32 %limit) {
  %over = icmp sgt i32 %x, %limit
  %kept = select i1 %over, i32 %limit, i32 %x
  %count = zext i1 %over to i32
  %result = add i32 %kept, %count
  ret i32 %result
}

define double @twice(double %x) {
  %sum = fadd double %x, %x
  ret double %sum
}

define i8 @square(i8 %x) {
  %square = mul i8 %x, %x
  ret i8 %square
}
