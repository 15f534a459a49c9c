; expect: saves 1 access
define i32 @word_of_a_pair(ptr %p, i64 %x) {
  store i64 %x, ptr %p, align 1
  %p.4 = getelementptr i8, ptr %p, i32 4
  %load = load i32, ptr %p.4, align 1
  ret i32 %load
}

; expect: saves 1 access
define i8 @byte_of_a_half(ptr %p, i16 %x) {
  %p.2 = getelementptr i8, ptr %p, i32 2
  store i16 %x, ptr %p.2, align 1
  %p.3 = getelementptr i8, ptr %p, i32 3
  %load = load i8, ptr %p.3, align 1
  ret i8 %load
}

; expect: correct
define i16 @starts_before(ptr %p, i32 %x) {
  %p.4 = getelementptr i8, ptr %p, i32 4
  store i32 %x, ptr %p.4, align 1
  %p.3 = getelementptr i8, ptr %p, i32 3
  %load = load i16, ptr %p.3, align 1
  ret i16 %load
}

; expect: same accesses
define i16 @volatile_store(ptr %p, i32 %x) {
  store volatile i32 %x, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  %load = load i16, ptr %p.2, align 1
  ret i16 %load
}

; expect: correct
define i16 @piece_of_a_float(ptr %p, i32 %x) {
  %and = and i32 %x, 1073741823
  %bitcast = bitcast i32 %and to float
  %fadd = fadd float %bitcast, 1.0
  store float %fadd, ptr %p, align 1
  %p.2 = getelementptr i8, ptr %p, i32 2
  %load = load i16, ptr %p.2, align 1
  ret i16 %load
}
