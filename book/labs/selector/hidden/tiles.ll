; expect: at most 4 instructions
define i32 @frame(i32 %x) {
  %box = alloca [2 x i32]
  %at = getelementptr i32, ptr %box, i32 1
  %less = sub i32 %x, 3
  store i32 %less, ptr %at
  %r = load i32, ptr %at
  ret i32 %r
}
