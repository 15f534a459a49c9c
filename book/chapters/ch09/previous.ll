target triple = "powerpc-linux-gnu"

%pair = type { i32, i32 }   ; a key and a value

; return table[i - 1].value;
define i32 @previous(ptr %table, i32 %i) {
  %j = sub i32 %i, 1
  %p = getelementptr %pair, ptr %table, i32 %j, i32 1
  %value = load i32, ptr %p
  ret i32 %value
}
