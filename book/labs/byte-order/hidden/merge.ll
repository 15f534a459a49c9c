; expect: saves 1 access
define void @negative_bytes(ptr %p) {
  %p.8 = getelementptr i8, ptr %p, i32 8
  store i8 -3, ptr %p.8, align 1
  %p.9 = getelementptr i8, ptr %p, i32 9
  store i8 -128, ptr %p.9, align 1
  ret void
}

; expect: saves 1 access
define void @two_halves(ptr %p) {
  store i16 -30000, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  store i16 5, ptr %p.2, align 1
  ret void
}

; expect: correct
define void @overlap(ptr %p) {
  store i16 258, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  store i16 772, ptr %p.1, align 1
  ret void
}

; expect: correct
define void @two_pointers(ptr %p, ptr %q) {
  store i8 1, ptr %p, align 1
  %q.1 = getelementptr i8, ptr %q, i32 1
  store i8 2, ptr %q.1, align 1
  ret void
}

; expect: correct
define void @unequal_sizes(ptr %p) {
  store i16 258, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  store i8 3, ptr %p.2, align 1
  %p.3 = getelementptr i8, ptr %p, i32 3
  store i16 1029, ptr %p.3, align 1
  ret void
}

; expect: same accesses
define void @volatile_second(ptr %p) {
  store i8 1, ptr %p, align 1
  %p.1 = getelementptr i8, ptr %p, i32 1
  store volatile i8 2, ptr %p.1, align 1
  ret void
}
