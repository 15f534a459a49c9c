; The cast takes the number apart and puts it together again. When the legalizer replaces the first
; truncation, the second becomes its twin and hands it more users, which have to move as well.
; RUN: %each-build 7 %s --run

@wide = global i64 4294967303

define i32 @main() {
  %number = load i64, ptr @wide
  %vector = bitcast i64 %number to <1 x i64>
  %again = bitcast <1 x i64> %vector to <2 x i32>
  %first = extractelement <2 x i32> %again, i32 0
  %second = extractelement <2 x i32> %again, i32 1
  %product = mul i32 %first, %second
  ret i32 %product
}
