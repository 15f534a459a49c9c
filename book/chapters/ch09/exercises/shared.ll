target triple = "powerpc-linux-gnu"

%pair = type { i32, i32 }

define i32 @shared(ptr %table, i32 %i) {
  %j = sub i32 %i, 1
  %p = getelementptr %pair, ptr %table, i32 %j, i32 1
  %value = load i32, ptr %p
  %sum = add i32 %value, %j
  ret i32 %sum
}

; The same, with the rewrites of the address done by hand.
define i32 @forced(ptr %table, i32 %i) {
  %j = sub i32 %i, 1
  %next = getelementptr %pair, ptr %table, i32 %i
  %p = getelementptr i8, ptr %next, i32 -4
  %value = load i32, ptr %p
  %sum = add i32 %value, %j
  ret i32 %sum
}
