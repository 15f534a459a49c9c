; A frozen value is the same each time that it is read, even if it began as `undef` and has been
; spilled. Fourteen volatile values are more than X86 has registers for.
; RUN: %run-x86 %s -O2

@first = global i32 0
@noise = global [14 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10,
                            i32 11, i32 12, i32 13, i32 14]

define i32 @main() {
entry:
  br label %start
start:
  %any = phi i32 [undef, %entry]
  %frozen = freeze i32 %any
  store volatile i32 %frozen, ptr @first
  br label %busy
busy:
  %many = load volatile [14 x i32], ptr @noise
  store volatile [14 x i32] %many, ptr @noise
  %before = load volatile i32, ptr @first
  %differs = icmp ne i32 %before, %frozen
  %status = zext i1 %differs to i32
  ret i32 %status
}
