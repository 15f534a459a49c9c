define void @eight(ptr %p) nounwind {
  %x = load <8 x i32>, ptr %p
  %square = mul <8 x i32> %x, %x
  store <8 x i32> %square, ptr %p
  ret void
}

define void @two(ptr %p) nounwind {
  %x = load <2 x float>, ptr %p
  %twice = fadd <2 x float> %x, %x
  store <2 x float> %twice, ptr %p
  ret void
}

define <2 x i32> @ratio(<2 x i32> %x, <2 x i32> %y) nounwind {
  %quotient = udiv <2 x i32> %x, %y
  ret <2 x i32> %quotient
}

define <8 x i32> @extend(<8 x i16> %x) nounwind {
  %wide = zext <8 x i16> %x to <8 x i32>
  ret <8 x i32> %wide
}
