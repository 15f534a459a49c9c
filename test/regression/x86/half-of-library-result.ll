; Only the low half of the first call's result is used, so the copy of the high half is deleted. The
; second call must still come after the first.
; RUN: %run-x86 %s -O0; test $? = 12

@x = global i64 100
@y = global i64 9

define i32 @main() {
  %x = load i64, ptr @x
  %y = load i64, ptr @y
  %quotient = udiv i64 %x, %y
  %remainder = urem i64 %x, %y
  %a = trunc i64 %quotient to i32
  %b = trunc i64 %remainder to i32
  %sum = add i32 %a, %b
  ret i32 %sum
}
