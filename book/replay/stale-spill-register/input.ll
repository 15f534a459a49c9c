@three = global i32 3
@five = global i32 5
@sink = global i32 0

define void @elsewhere() {
  ret void
}

define i32 @mix(i32 %x) {
  %v0 = load volatile i32, ptr @five
  %v1 = load volatile i32, ptr @three
  %v2 = load volatile i32, ptr @five
  %v3 = load volatile i32, ptr @three
  %v4 = load volatile i32, ptr @five
  %v5 = load volatile i32, ptr @three
  %v6 = load volatile i32, ptr @five
  %v7 = load volatile i32, ptr @three
  call void @elsewhere()
  %t0 = shl i32 %v5, %v1
  %sum0 = add i32 %x, %t0
  store volatile i32 %v0, ptr @sink
  store volatile i32 %v1, ptr @sink
  %t3 = shl i32 %v0, %v4
  %sum3 = add i32 %sum0, %t3
  %t4 = shl i32 %v0, %v7
  %sum4 = add i32 %sum3, %t4
  %t5 = shl i32 %v6, %v0
  %sum5 = add i32 %sum4, %t5
  %t6 = shl i32 %v1, %v4
  %sum6 = add i32 %sum5, %t6
  store volatile i32 %v0, ptr @sink
  store volatile i32 %v1, ptr @sink
  store volatile i32 %v0, ptr @sink
  %t10 = shl i32 %v6, %v0
  %sum10 = add i32 %sum6, %t10
  %t11 = shl i32 %v0, %v4
  %sum11 = add i32 %sum10, %t11
  %t12 = shl i32 %v4, %v3
  %sum12 = add i32 %sum11, %t12
  %t13 = shl i32 %v1, %v4
  %sum13 = add i32 %sum12, %t13
  store volatile i32 %v2, ptr @sink
  %t15 = shl i32 %v3, %v2
  %sum15 = add i32 %sum13, %t15
  %t16 = shl i32 %v1, %v4
  %sum16 = add i32 %sum15, %t16
  store volatile i32 %v3, ptr @sink
  ret i32 %sum16
}

@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @mix(i32 1)
  call i32 (ptr, ...) @printf(ptr @format, i32 %r)
  ret i32 0
}
