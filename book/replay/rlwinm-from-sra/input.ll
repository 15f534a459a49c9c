define i32 @field(i32 %x) {
  %shifted = ashr i32 %x, 24
  %r = and i32 %shifted, 511
  ret i32 %r
}

@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @field(i32 -1)
  call i32 (ptr, ...) @printf(ptr @format, i32 %r)
  ret i32 0
}
