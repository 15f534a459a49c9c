define i32 @carry_twice(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %wrapped = icmp ult i32 %sum, %b
  %carry = zext i1 %wrapped to i32
  %r = add i32 %carry, %carry
  ret i32 %r
}

@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @carry_twice(i32 -1, i32 100)
  call i32 (ptr, ...) @printf(ptr @format, i32 %r)
  ret i32 0
}
