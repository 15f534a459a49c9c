define <16 x i8> @scatter(<16 x i8> %x, <16 x i8> %y) nounwind {
  %r = shufflevector <16 x i8> %x, <16 x i8> %y,
         <16 x i32> <i32 15, i32 30, i32 13, i32 28, i32 11, i32 26, i32 9, i32 24,
                     i32 7, i32 22, i32 5, i32 20, i32 3, i32 18, i32 1, i32 16>
  ret <16 x i8> %r
}
