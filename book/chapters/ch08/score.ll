target triple = "i686-linux-gnu"

@table = external global [100 x i32]

define i32 @score(i32 %index, i32 %bonus) {
  %place = getelementptr i32, ptr @table, i32 %index
  %points = load i32, ptr %place
  %left = sub i32 %points, %bonus
  %scaled = shl i32 %left, %index
  %total = xor i32 %scaled, %points
  ret i32 %total
}
