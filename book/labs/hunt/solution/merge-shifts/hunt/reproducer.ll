; An arithmetic shift leaves the sign when every bit has gone.
; rule: merge-shifts
define i32 @reproducer(i32 %x) {
  %ashr = ashr i32 %x, 20
  %ashr2 = ashr i32 %ashr, 20
  ret i32 %ashr2
}
