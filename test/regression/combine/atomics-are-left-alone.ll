; No rule about memory merges, narrows or drops an atomic access.
; RUN: dagwood-llc -march=ppc32 -stats %s -o /dev/null 2>&1 | FileCheck %s
; RUN: dagwood-llc -march=x86 -stats %s -o /dev/null 2>&1 | FileCheck %s

; CHECK:     Rules fired
; CHECK-NOT: {{forward-store-to-load|dead-store|masked-load|narrow-truncated-load}}
; CHECK-NOT: {{extend-load|extload-to-zextload|select-of-loads}}

define i32 @store_and_load(ptr %p) {
  store atomic i32 1, ptr %p monotonic, align 4
  store atomic i32 2, ptr %p monotonic, align 4
  %v = load atomic i32, ptr %p monotonic, align 4
  %r = and i32 %v, 255
  ret i32 %r
}

define i32 @resize(ptr %p, ptr %q) {
  %word = load atomic i32, ptr %p monotonic, align 4
  %low = trunc i32 %word to i16
  %half = load atomic i16, ptr %q monotonic, align 2
  %a = sext i16 %low to i32
  %b = zext i16 %half to i32
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @either(i32 %x, ptr %p, ptr %q) {
  %a = load atomic i32, ptr %p unordered, align 4
  %b = load atomic i32, ptr %q unordered, align 4
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}
