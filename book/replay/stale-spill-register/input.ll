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
  call void @elsewhere()
  %t0 = shl i32 %v2, %v6
  %sum0 = add i32 %x, %t0
  %t1 = shl i32 %v3, %v2
  %sum1 = add i32 %sum0, %t1
  %t2 = shl i32 %v2, %v3
  %sum2 = add i32 %sum1, %t2
  %t3 = shl i32 %v5, %v1
  %sum3 = add i32 %sum2, %t3
  %t4 = shl i32 %v1, %v6
  %sum4 = add i32 %sum3, %t4
  %t5 = shl i32 %v1, %v5
  %sum5 = add i32 %sum4, %t5
  %t6 = shl i32 %v2, %v3
  %sum6 = add i32 %sum5, %t6
  %t7 = shl i32 %v6, %v5
  %sum7 = add i32 %sum6, %t7
  %t8 = shl i32 %v2, %v5
  %sum8 = add i32 %sum7, %t8
  %t9 = shl i32 %v3, %v5
  %sum9 = add i32 %sum8, %t9
  store volatile i32 %v5, ptr @sink
  store volatile i32 %v1, ptr @sink
  %t12 = shl i32 %v1, %v6
  %sum12 = add i32 %sum9, %t12
  %t13 = shl i32 %v1, %v5
  %sum13 = add i32 %sum12, %t13
  ret i32 %sum13
}

@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @mix(i32 1)
  call i32 (ptr, ...) @printf(ptr @format, i32 %r)
  ret i32 0
}
