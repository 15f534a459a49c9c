; The same, where the load extends or the store truncates.

; expect: saves 1 access
define i32 @zero_extended(ptr %p, i32 %x) {
  store i32 %x, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  %load = load i8, ptr %p.1, align 1
  %zext = zext i8 %load to i32
  ret i32 %zext
}

; expect: saves 1 access
define i32 @sign_extended(ptr %p, i32 %x) {
  store i32 %x, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  %load = load i16, ptr %p.2, align 1
  %sext = sext i16 %load to i32
  ret i32 %sext
}

; expect: saves 1 access
define i32 @odd_width(ptr %p, i32 %x) {
  %trunc = trunc i32 %x to i24
  store i24 %trunc, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  %load = load i8, ptr %p.1, align 1
  %zext = zext i8 %load to i32
  ret i32 %zext
}

; expect: correct
define i32 @wider_than_the_store(ptr %p, i32 %x) {
  %trunc = trunc i32 %x to i8
  store i8 %trunc, ptr %p, align 1
  %load = load i16, ptr %p, align 1
  %zext = zext i16 %load to i32
  ret i32 %zext
}
