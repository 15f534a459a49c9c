; The mask keeps one copy of the sign, which no rotation can make: 0xF0000000 gives 0x1F0.
; RUN: %run-ppc %s; test $? = 31

define i32 @main() {
  %slot = alloca i32
  store volatile i32 -268435456, ptr %slot
  %x = load volatile i32, ptr %slot
  %shifted = ashr i32 %x, 24
  %masked = and i32 %shifted, 511
  store volatile i32 %masked, ptr %slot
  %again = load volatile i32, ptr %slot
  %r = lshr i32 %again, 4
  ret i32 %r
}
