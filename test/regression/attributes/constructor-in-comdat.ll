; A constructor goes with the variable that it sets up, so it runs once however many objects have it.
; RUN: %each-build 1 %s %s --run

$count = comdat any
@count = linkonce_odr global i32 0, comdat
@elsewhere = external global i32
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @setUp, ptr @count },
  { i32, ptr, ptr } { i32 200, ptr @setUp, ptr @elsewhere }]

define internal void @setUp() comdat($count) {
  %before = atomicrmw add ptr @count, i32 1 monotonic
  ret void
}

define weak i32 @main() {
  %runs = load i32, ptr @count
  ret i32 %runs
}
