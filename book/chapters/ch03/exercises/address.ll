target triple = "powerpc-unknown-linux-gnu"

define ptr @award(ptr %p, i32 %bonus) {
entry:
  %flags.address = getelementptr i8, ptr %p, i32 4
  %flags = load i32, ptr %flags.address
  %shifted = lshr i32 %flags, 5
  %level = and i32 %shifted, 63
  %points = mul i32 %level, %bonus
  %score.address = getelementptr i8, ptr %p, i32 8
  %score = load i32, ptr %score.address
  %total = add i32 %score, %points
  store i32 %total, ptr %score.address
  ret ptr %score.address
}
