; Constants that are stored side by side.

; expect: saves 1 access
define void @two_bytes(ptr %p) {
  store i8 18, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  store i8 52, ptr %p.1, align 1
  ret void
}

; expect: saves 1 access
define void @downwards(ptr %p) {
  %p.6 = getelementptr i8, ptr %p, i32 6
  store i16 -2, ptr %p.6, align 1
  %p.4 = getelementptr i8, ptr %p, i32 4
  store i16 772, ptr %p.4, align 1
  ret void
}

; expect: saves 3 accesses
define void @four_bytes(ptr %p) {
  store i8 1, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  store i8 2, ptr %p.1, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  store i8 3, ptr %p.2, align 1
  %p.3 = getelementptr i8, ptr %p, i32 3
  store i8 4, ptr %p.3, align 1
  ret void
}

; expect: correct
define void @gap(ptr %p) {
  store i8 1, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  store i8 2, ptr %p.2, align 1
  ret void
}

; expect: correct
define i16 @read_between(ptr %p, ptr %q) {
  store i8 1, ptr %p, align 1
  %load = load i16, ptr %q, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  store i8 2, ptr %p.1, align 1
  ret i16 %load
}

; expect: same accesses
define void @volatile_first(ptr %p) {
  store volatile i8 1, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  store i8 2, ptr %p.1, align 1
  ret void
}
