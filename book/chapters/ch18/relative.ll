define ptr @lookup(ptr %table, i32 %offset) {
  %address = call ptr @llvm.load.relative.i32(ptr %table, i32 %offset)
  ret ptr %address
}

declare ptr @llvm.load.relative.i32(ptr, i32)
