target triple = "powerpc-linux-gnu"

declare void @nine(i32, i32, i32, i32, i32, i32, i32, i32, i32)

define void @count() {
  call void @nine(i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9)
  ret void
}
