define void @widen(ptr %from, ptr %to) {
  %byte = load i8, ptr %from
  %half = zext i8 %byte to i16
  store i16 %half, ptr %to
  ret void
}
