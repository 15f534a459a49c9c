; A very wide product is a loop. (2^1100 - 1) * (2^70 + 3) is -(2^70 + 3) in 1100 bits, and overflows
; only as an unsigned number.
; RUN: %each-build 0 %s --run
; RUN: dagwood-llc -march=x86 %s -stats -o /dev/null 2>&1 | grep '3 expand-wide-product'

@ones = global i1100 -1
@factor = global i1100 1180591620717411303427

define i32 @main() {
  %x = load volatile i1100, ptr @ones
  %y = load volatile i1100, ptr @factor
  %product = mul i1100 %x, %y
  %isWrong = icmp ne i1100 %product, -1180591620717411303427
  %unsigned = call { i1100, i1 } @llvm.umul.with.overflow.i1100(i1100 %x, i1100 %y)
  %signed = call { i1100, i1 } @llvm.smul.with.overflow.i1100(i1100 %x, i1100 %y)
  %carries = extractvalue { i1100, i1 } %unsigned, 1
  %overflows = extractvalue { i1100, i1 } %signed, 1
  %same = extractvalue { i1100, i1 } %signed, 0
  %differs = icmp ne i1100 %same, %product
  %flagsAreWrong = icmp ule i1 %carries, %overflows
  %either = or i1 %isWrong, %differs
  %any = or i1 %either, %flagsAreWrong
  %status = zext i1 %any to i32
  ret i32 %status
}
