; Names that look like numbers, registers or the assembler's own syntax.
; RUN: %run-ppc %s -O0; test $? = 127
; RUN: %run-x86 %s -O0; test $? = 127 # ch08

@$dollar = global i32 1
@r3 = global i32 2
@"1 é, #(x)" = global i32 4
@"quote\22back\5C" = weak global i32 8
@"%eax" = internal global i32 16
@.text = internal global i32 32

define i32 @"f@plt"() {
  ret i32 64
}

define i32 @main() {
  %a = load volatile i32, ptr @$dollar
  %b = load volatile i32, ptr @r3
  %c = load volatile i32, ptr @"1 é, #(x)"
  %d = load volatile i32, ptr @"quote\22back\5C"
  %e = load volatile i32, ptr @"%eax"
  %f = load volatile i32, ptr @.text
  %g = call i32 @"f@plt"()
  %ab = or i32 %a, %b
  %cd = or i32 %c, %d
  %ef = or i32 %e, %f
  %abcd = or i32 %ab, %cd
  %efg = or i32 %ef, %g
  %all = or i32 %abcd, %efg
  ret i32 %all
}
