; expect: works
define void @backwards(ptr %p, i32 %x) {
  %end = getelementptr [4 x i32], ptr %p, i32 1
  %last = getelementptr i32, ptr %end, i32 -1
  store i32 %x, ptr %last
  ret void
}
