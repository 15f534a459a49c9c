target triple = "i686-linux-gnu"

declare void @other()

define i8 @keep(ptr %p, ptr %q) {
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  call void @other()
  %sum = add i8 %x, %y
  ret i8 %sum
}
