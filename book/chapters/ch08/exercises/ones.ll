target triple = "i686-linux-gnu"

define i32 @ones32(i32 %x) {
  %count = call i32 @llvm.ctpop.i32(i32 %x)
  ret i32 %count
}

define i8 @ones8(i8 %x) {
  %count = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %count
}

define i64 @ones64(i64 %x) {
  %count = call i64 @llvm.ctpop.i64(i64 %x)
  ret i64 %count
}
