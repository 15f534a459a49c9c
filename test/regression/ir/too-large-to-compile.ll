; A short input that asks for a vast value is refused at once, with the limit.
; RUN: split-file %s %t
; RUN: not dagwood-llc -march=ppc32 %t/vector.ll 2>&1 | grep 'has 4194304 bits, and the limit is 131072'
; RUN: not dagwood-llc -march=ppc32 %t/array.ll 2>&1 | grep 'takes 2048000 bytes, and the limit is 524288'

;--- vector.ll
declare void @f(<512 x i8192>)

;--- array.ll
define void @f(ptr %p) {
  %all = load [1000 x i16384], ptr %p
  ret void
}
