target triple = "powerpc-unknown-linux-gnu"

@stock = global i32 11

define i32 @main() {
  %boxes = load i32, ptr @stock
  %same = add i32 %boxes, 0
  %items = mul i32 %same, 4
  %left = sub i32 %items, 2
  %all = and i32 %left, -1
  ret i32 %all
}
