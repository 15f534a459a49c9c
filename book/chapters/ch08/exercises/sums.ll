target triple = "i686-linux-gnu"

define i32 @sum(i32 %x, i32 %y) {
  %scaled = shl i32 %y, 2
  %both = add i32 %x, %scaled
  %sum = add i32 %both, 7
  ret i32 %sum
}

define i8 @bytes(i8 %x, i8 %y) {
  %sum = add i8 %x, %y
  ret i8 %sum
}

define i64 @wide(i64 %x, i64 %y) {
  %sum = add i64 %x, %y
  ret i64 %sum
}

; Neither address can be an index. The result is zero.
define i32 @twoSlots() {
  %first = alloca i32
  %second = alloca i32
  %x = ptrtoint ptr %first to i32
  %y = ptrtoint ptr %second to i32
  %sum = add i32 %x, %y
  %rest = sub i32 %sum, %x
  %zero = xor i32 %rest, %y
  ret i32 %zero
}
