; A function that has a personality and no landing pad needs no table.
; RUN: dagwood-llc -march=ppc32 %s -o - | not grep -e cfi_personality -e except_table
; RUN: %run-ppc %s; test $? = 7
define i32 @main() personality ptr @routine {
  ret i32 7
}
declare i32 @routine(...)
