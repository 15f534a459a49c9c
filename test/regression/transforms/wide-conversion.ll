; A round trip through floating point rounds to nearest, and ties to even.
; RUN: %run-ppc %s
; RUN: %run-x86 %s

define i1 @throughDouble(i128 %x, i128 %expected) {
  %f = sitofp i128 %x to double
  %back = fptosi double %f to i128
  %wrong = icmp ne i128 %back, %expected
  ret i1 %wrong
}

define i1 @throughFloat(i128 %x, i128 %expected) {
  %f = uitofp i128 %x to float
  %back = fptoui float %f to i128
  %wrong = icmp ne i128 %back, %expected
  ret i1 %wrong
}

define i32 @main() {
  %zero = call i1 @throughDouble(i128 0, i128 0)
  %small = call i1 @throughDouble(i128 -3, i128 -3)
  %tie = call i1 @throughDouble(i128 u0x40000000000002000000000000000000, i128 u0x40000000000000000000000000000000)
  %sticky = call i1 @throughDouble(i128 u0x40000000000002000000000000000001, i128 u0x40000000000004000000000000000000)
  %top = call i1 @throughFloat(i128 u0x80000080000000000000000000000001, i128 u0x80000100000000000000000000000000)
  %a = or i1 %zero, %small
  %b = or i1 %tie, %sticky
  %c = or i1 %a, %b
  %d = or i1 %c, %top
  %status = zext i1 %d to i32
  ret i32 %status
}
