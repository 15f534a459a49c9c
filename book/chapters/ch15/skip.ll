target triple = "powerpc-linux-gnu"

; while (*++p & mask) {}
define ptr @skip(ptr %start, i32 %mask) {
entry:
  br label %loop
loop:
  %p = phi ptr [%start, %entry], [%next, %loop]
  %next = getelementptr i32, ptr %p, i32 1
  %word = load i32, ptr %next
  %bits = and i32 %word, %mask
  %done = icmp eq i32 %bits, 0
  br i1 %done, label %exit, label %loop
exit:
  ret ptr %next
}
