; A load of some of the bytes that have just been stored.

; expect: saves 1 access
define i8 @first_byte(ptr %p, i32 %x) {
  store i32 %x, ptr %p, align 1
  %load = load i8, ptr %p, align 1
  ret i8 %load
}

; expect: saves 1 access
define i8 @third_byte(ptr %p, i32 %x) {
  %p.4 = getelementptr i8, ptr %p, i32 4
  store i32 %x, ptr %p.4, align 1
  %p.6 = getelementptr i8, ptr %p, i32 6
  %load = load i8, ptr %p.6, align 1
  ret i8 %load
}

; expect: saves 1 access
define i16 @middle_half(ptr %p, i32 %x) {
  store i32 %x, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  %load = load i16, ptr %p.1, align 1
  ret i16 %load
}

; expect: correct
define i16 @hangs_over_the_end(ptr %p, i32 %x) {
  store i32 %x, ptr %p, align 1
  %p.3 = getelementptr i8, ptr %p, i32 3
  %load = load i16, ptr %p.3, align 1
  ret i16 %load
}

; expect: correct
define i8 @other_pointer(ptr %p, ptr %q, i32 %x) {
  store i32 %x, ptr %p, align 1
  %q.1 = getelementptr i8, ptr %q, i32 1
  %load = load i8, ptr %q.1, align 1
  ret i8 %load
}

; expect: same accesses
define i16 @volatile_load(ptr %p, i32 %x) {
  store i32 %x, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  %load = load volatile i16, ptr %p.2, align 1
  ret i16 %load
}
