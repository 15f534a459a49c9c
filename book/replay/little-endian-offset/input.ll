; The bytes of the word are 1, 2, 3 and 4, from the highest down.
@word = global i32 16909060

define i32 @low_byte() {
  %v = load i32, ptr @word
  %r = and i32 %v, 255
  ret i32 %r
}

@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @low_byte()
  call i32 (ptr, ...) @printf(ptr @format, i32 %r)
  ret i32 0
}
