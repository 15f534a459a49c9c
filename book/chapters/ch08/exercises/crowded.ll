target triple = "i686-linux-gnu"

@dividend = global i32 100
@extra = global i32 22
@divisor = global i32 5

define i32 @main() {
  %x = load volatile i32, ptr @dividend
  %z = load volatile i32, ptr @extra
  %y = load volatile i32, ptr @divisor
  %quotient = sdiv i32 %x, %y
  %sum = add i32 %quotient, %z
  ret i32 %sum
}
