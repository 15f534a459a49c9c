; Makes every rule for vectors fire, on one target or another. `./campaign` checks each firing.

define void @split(ptr %p, ptr %q, i32 %x) {
  %a = load <8 x i32>, ptr %p
  %b = insertelement <8 x i32> %a, i32 %x, i32 6
  %c = sub <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>, %b
  %d = shufflevector <8 x i32> %c, <8 x i32> %a, <6 x i32> <i32 7, i32 0, i32 12, i32 9, i32 5, i32 1>
  %e = bitcast <6 x i32> %d to <12 x i16>
  %f = xor <12 x i16> %e, splat (i16 3)
  store <12 x i16> %f, ptr %q
  %g = extractelement <8 x i32> %c, i32 5
  store i32 %g, ptr %p
  ret void
}

define i32 @widen(ptr %p, ptr %q, i16 %x) {
  %a = load <4 x i16>, ptr %p
  %b = insertelement <4 x i16> %a, i16 %x, i32 2
  %c = sub <4 x i16> <i16 1, i16 2, i16 3, i16 4>, %b
  %d = shufflevector <4 x i16> %c, <4 x i16> %a, <4 x i32> <i32 3, i32 4, i32 0, i32 6>
  %e = bitcast <4 x i16> %d to <2 x i32>
  %f = lshr <2 x i32> %e, splat (i32 3)
  store <2 x i32> %f, ptr %q
  %g = extractelement <2 x i32> %f, i32 1
  ret i32 %g
}

define i32 @signs(ptr %p, ptr %q) {
  %a = load <8 x i32>, ptr %p
  %b = icmp slt <8 x i32> %a, zeroinitializer
  %c = bitcast <8 x i1> %b to i8
  store i8 %c, ptr %q
  %d = load <4 x i8>, ptr %q
  %e = icmp ult <4 x i8> %d, <i8 1, i8 2, i8 3, i8 4>
  %f = bitcast <4 x i1> %e to i4
  %g = zext i4 %f to i32
  ret i32 %g
}

define void @masks(ptr %p, ptr %q) {
  %a = load <2 x i32>, ptr %p
  %b = icmp uge <2 x i32> %a, splat (i32 9)
  %c = icmp ne <2 x i32> %a, splat (i32 20)
  %d = select <2 x i1> %b, <2 x i1> %c, <2 x i1> zeroinitializer
  %e = zext <2 x i1> %d to <2 x i32>
  %f = add <2 x i32> %a, %e
  store <2 x i32> %f, ptr %q
  ret void
}

define void @resize(ptr %p, ptr %q) {
  %a = load <4 x i8>, ptr %p
  %b = sext <4 x i8> %a to <4 x i64>
  %c = ashr <4 x i64> %b, splat (i64 5)
  %d = trunc <4 x i64> %c to <4 x i16>
  %e = zext <4 x i16> %d to <4 x i32>
  store <4 x i32> %e, ptr %q
  ret void
}

define <4 x i32> @algebra(<4 x i32> %x, <4 x i32> %y) {
  %a = add <4 x i32> splat (i32 1), %x
  %b = add <4 x i32> %a, splat (i32 -1)
  %c = mul <4 x i32> %b, splat (i32 9)
  %d = lshr <4 x i32> %c, splat (i32 2)
  %e = lshr <4 x i32> %d, splat (i32 3)
  %f = and <4 x i32> %y, zeroinitializer
  %g = xor <4 x i32> %f, splat (i32 7)
  %h = shufflevector <4 x i32> %e, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %i = shufflevector <4 x i32> %x, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  %j = or <4 x i32> %h, %g
  %k = sub <4 x i32> %j, %i
  ret <4 x i32> %k
}

define void @lanes(ptr %p, ptr %q, i32 %x, i64 %y) {
  %a = insertelement <4 x i32> zeroinitializer, i32 %x, i32 1
  store <4 x i32> %a, ptr %p
  %b = load <2 x i64>, ptr %q
  %c = insertelement <2 x i64> %b, i64 %y, i32 1
  %d = add <2 x i64> %c, %b
  %e = extractelement <2 x i64> %d, i32 1
  %f = extractelement <2 x i64> %c, i32 1
  %g = xor i64 %e, %f
  %h = bitcast i64 %g to <2 x i32>
  %i = bitcast <2 x i32> %h to <4 x i16>
  %j = shl <4 x i16> %i, <i16 1, i16 2, i16 3, i16 4>
  %k = bitcast <4 x i16> %j to i64
  store i64 %k, ptr %p
  %l = load <4 x i32>, ptr %q
  %m = extractelement <4 x i32> %l, i32 2
  store i32 %m, ptr %p
  ret void
}

define <16 x i8> @bytes(ptr %p, i1 %c) {
  %a = load <16 x i8>, ptr %p
  %b = lshr <16 x i8> %a, splat (i8 3)
  %d = mul <16 x i8> %b, splat (i8 10)
  %e = select i1 %c, <16 x i8> %d, <16 x i8> %a
  ret <16 x i8> %e
}

define <8 x i16> @words(<8 x i16> %x, <8 x i16> %y) {
  %a = call <8 x i16> @llvm.umin.v8i16(<8 x i16> %x, <8 x i16> %y)
  %b = call <8 x i16> @llvm.bswap.v8i16(<8 x i16> %a)
  ret <8 x i16> %b
}

define <2 x i32> @longs(<2 x i32> %x, <2 x i32> %y) {
  %a = call <2 x i32> @llvm.uadd.sat.v2i32(<2 x i32> %x, <2 x i32> %y)
  %b = ashr <2 x i32> %a, <i32 1, i32 7>
  %c = sext <2 x i32> %b to <2 x i64>
  %d = mul <2 x i64> %c, splat (i64 -65536)
  %e = lshr <2 x i64> %d, splat (i64 32)
  %f = trunc <2 x i64> %e to <2 x i32>
  ret <2 x i32> %f
}

define <2 x i64> @quads(<2 x i64> %x, <2 x i64> %y) {
  %a = call <2 x i64> @llvm.smax.v2i64(<2 x i64> %x, <2 x i64> %y)
  ret <2 x i64> %a
}

define <4 x i8> @pack(<4 x i32> %x) {
  %a = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %x, <4 x i32> zeroinitializer)
  %b = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %a, <4 x i32> splat (i32 255))
  %c = trunc <4 x i32> %b to <4 x i8>
  ret <4 x i8> %c
}

define <2 x i32> @floats(<2 x i16> %x, <2 x i32> %y) {
  %a = sitofp <2 x i16> %x to <2 x float>
  %b = uitofp <2 x i32> %y to <2 x float>
  %c = fcmp olt <2 x float> %a, %b
  %d = select <2 x i1> %c, <2 x float> %a, <2 x float> %b
  %e = fptoui <2 x float> %d to <2 x i32>
  ret <2 x i32> %e
}

define void @pair(ptr %p, <2 x i16> %x) {
  store <2 x i16> %x, ptr %p
  ret void
}

define i32 @manySigns(ptr %p) {
  %a = load <32 x i8>, ptr %p
  %b = icmp slt <32 x i8> %a, zeroinitializer
  %c = bitcast <32 x i1> %b to i32
  ret i32 %c
}
