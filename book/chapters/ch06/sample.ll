target triple = "powerpc-linux-gnu"

define i32 @sample(ptr %sound) {
  %bytes = load i24, ptr %sound
  %sample = sext i24 %bytes to i32
  ret i32 %sample
}
