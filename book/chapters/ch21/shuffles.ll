define <8 x i16> @pairs(<8 x i16> %x) nounwind {
  %r = shufflevector <8 x i16> %x, <8 x i16> poison,
                     <8 x i32> <i32 6, i32 7, i32 4, i32 5, i32 2, i32 3, i32 0, i32 1>
  ret <8 x i16> %r
}

define <8 x i16> @window(<8 x i16> %x, <8 x i16> %y) nounwind {
  %r = shufflevector <8 x i16> %x, <8 x i16> %y,
                     <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
  ret <8 x i16> %r
}
