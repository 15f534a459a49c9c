target triple = "powerpc-linux-gnu"

define i32 @plain(i32 %x, i32 %y) {
  %both = and i32 %x, %y
  %either = or i32 %x, %y
  %sum = add i32 %both, %either
  ret i32 %sum
}

define i32 @swappedAdd(i32 %x, i32 %y) {
  %both = and i32 %x, %y
  %either = or i32 %x, %y
  %sum = add i32 %either, %both
  ret i32 %sum
}

define i32 @swappedOr(i32 %x, i32 %y) {
  %both = and i32 %x, %y
  %either = or i32 %y, %x
  %sum = add i32 %both, %either
  ret i32 %sum
}

define i32 @swappedBoth(i32 %x, i32 %y) {
  %both = and i32 %y, %x
  %either = or i32 %x, %y
  %sum = add i32 %either, %both
  ret i32 %sum
}

define i32 @shared(i32 %x, i32 %y, ptr %p) {
  %both = and i32 %x, %y
  %either = or i32 %x, %y
  store i32 %both, ptr %p
  %sum = add i32 %both, %either
  ret i32 %sum
}

; The identity does not hold for these.
define i32 @otherRight(i32 %x, i32 %y, i32 %z) {
  %both = and i32 %x, %y
  %either = or i32 %x, %z
  %sum = add i32 %both, %either
  ret i32 %sum
}

define i32 @otherLeft(i32 %x, i32 %y, i32 %z) {
  %both = and i32 %x, %y
  %either = or i32 %z, %y
  %sum = add i32 %both, %either
  ret i32 %sum
}

define i32 @withXor(i32 %x, i32 %y) {
  %both = and i32 %x, %y
  %either = xor i32 %x, %y
  %sum = add i32 %both, %either
  ret i32 %sum
}
