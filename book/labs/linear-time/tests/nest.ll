; A value passes unchanged through a nest of loops, and many other phis use it at the centre. The
; innermost phi gives way to the next one out, and so on.

; expect: linear on ppc32 with -stop-after=trivial-phis
define i32 @nest(i32 %x, i32 %y) {
entry:
  %p-1 = add i32 %x, 1
  %never = icmp ne i32 %y, %y
  %less = icmp ult i32 %x, %y
  br label %head-1
head-1:
  br label %head0
  ; repeat
head$i:
  %p$i = phi i32 [%p$previous, %head$previous], [%p$next, %latch$i]
  br label %head$next
  ; end
head$n:
  %p$n = phi i32 [%p$last, %head$last], [%p$n, %head$n]
  br i1 %never, label %head$n, label %fork
fork:
  br i1 %less, label %side, label %join
side:
  br label %join
join:
  ; repeat
  %user$i = phi i32 [%p$n, %fork], [%y, %side]
  ; end
  br label %latch$last
  ; repeat
latch$i:
  br i1 %never, label %head$i, label %latch$previous
  ; end
latch-1:
  ret i32 %user0
}
