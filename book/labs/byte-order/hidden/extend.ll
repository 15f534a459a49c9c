; expect: saves 1 access
define i64 @extends_past_the_value(ptr %p, i16 %x) {
  store i16 %x, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  %load = load i8, ptr %p.1, align 1
  %sext = sext i8 %load to i64
  ret i64 %sext
}

; expect: saves 1 access
define i32 @stores_a_truncation(ptr %p, i32 %x) {
  %trunc = trunc i32 %x to i16
  %p.4 = getelementptr i8, ptr %p, i32 4
  store i16 %trunc, ptr %p.4, align 1
  %load = load i8, ptr %p.4, align 1
  %sext = sext i8 %load to i32
  ret i32 %sext
}

; expect: correct
define i32 @stores_a_boolean(ptr %p, i32 %x) {
  %ult = icmp ult i32 %x, 40
  store i1 %ult, ptr %p, align 1
  %load = load i1, ptr %p, align 1
  %zext = zext i1 %load to i32
  ret i32 %zext
}
