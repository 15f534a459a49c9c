target triple = "powerpc-linux-gnu"

define i32 @is_blank(i32 %c) {
entry:
  switch i32 %c, label %no [
    i32 9, label %yes
    i32 10, label %yes
    i32 13, label %yes
    i32 32, label %yes
  ]
yes:
  ret i32 1
no:
  ret i32 0
}
