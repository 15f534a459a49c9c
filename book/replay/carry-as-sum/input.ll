define i32 @carry_twice(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %wrapped = icmp ult i32 %sum, %b
  %carry = zext i1 %wrapped to i32
  %r = add i32 %carry, %carry
  ret i32 %r
}

define i8 @carry_twice_in_a_byte(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %wrapped = icmp ult i8 %sum, %b
  %carry = zext i1 %wrapped to i8
  %r = add i8 %carry, %carry
  ret i8 %r
}

@format = constant [7 x i8] c"%d %d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @carry_twice(i32 -1, i32 100)
  %byte = call i8 @carry_twice_in_a_byte(i8 -1, i8 100)
  %s = zext i8 %byte to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %r, i32 %s)
  ret i32 0
}
