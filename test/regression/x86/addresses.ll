; One instruction takes a base, a scaled index, a symbol and an offset.
; RUN: dagwood-llc -march=x86 -O0 %s -o - | FileCheck %s

@table = external global [100 x i32]

; CHECK-LABEL: base_index_offset:
; CHECK: movl 12(%e{{..}},%e{{..}},4), %e
define i32 @base_index_offset(ptr %p, i32 %i) {
  %j = add i32 %i, 3
  %at = getelementptr i32, ptr %p, i32 %j
  %v = load i32, ptr %at
  ret i32 %v
}

; CHECK-LABEL: symbol_index:
; CHECK: movl $7, table(,%e{{..}},4)
define void @symbol_index(i32 %i) {
  %at = getelementptr i32, ptr @table, i32 %i
  store i32 7, ptr %at
  ret void
}

; The stack pointer cannot be an index, whichever operand it is.
; CHECK-LABEL: frame_is_base:
; CHECK: movb $1, {{[0-9]*}}(%esp,%e{{..}})
define void @frame_is_base(i32 %i) {
  %bytes = alloca [16 x i8]
  %number = ptrtoint ptr %bytes to i32
  %sum = add i32 %i, %number
  %at = inttoptr i32 %sum to ptr
  store volatile i8 1, ptr %at
  ret void
}

; CHECK-LABEL: frame_is_not_scaled:
; CHECK: leal {{[0-9]*}}(%esp), %e
; CHECK-NOT: ,%esp
define void @frame_is_not_scaled() {
  %word = alloca i32
  %number = ptrtoint ptr %word to i32
  %scaled = shl i32 %number, 2
  %at = inttoptr i32 %scaled to ptr
  store volatile i8 1, ptr %at
  ret void
}
