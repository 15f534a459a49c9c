define i32 @larger(i8 zeroext %a, i8 zeroext %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %max = call i32 @llvm.umax.i32(i32 %x, i32 %y)
  %r = and i32 %max, 255
  ret i32 %r
}

declare i32 @llvm.umax.i32(i32, i32)
