define void @add_widened(ptr %p, ptr %q) nounwind {
  %x = load <4 x i8>, ptr %p
  %y = load <4 x i8>, ptr %q
  %sum = add <4 x i8> %x, %y
  store <4 x i8> %sum, ptr %p
  ret void
}

define void @add_promoted(ptr %p, ptr %q) nounwind {
  %x = load <4 x i8>, ptr %p
  %y = load <4 x i8>, ptr %q
  %wide_x = zext <4 x i8> %x to <4 x i32>
  %wide_y = zext <4 x i8> %y to <4 x i32>
  %wide_sum = add <4 x i32> %wide_x, %wide_y
  %sum = trunc <4 x i32> %wide_sum to <4 x i8>
  store <4 x i8> %sum, ptr %p
  ret void
}

define <4 x i32> @extend_widened(<4 x i8> %x) nounwind {
  %wide = zext <4 x i8> %x to <4 x i32>
  ret <4 x i32> %wide
}

define <4 x i32> @extend_promoted(<4 x i32> %x) nounwind {
  %wide = and <4 x i32> %x, <i32 255, i32 255, i32 255, i32 255>
  ret <4 x i32> %wide
}
