define <4 x i32> @choose(<4 x i32> %x, <4 x i32> %y, <4 x i32> %z) nounwind {
  %below = icmp ult <4 x i32> %x, %y
  %chosen = select <4 x i1> %below, <4 x i32> %y, <4 x i32> %z
  ret <4 x i32> %chosen
}

define i4 @matches(<4 x i8> %x, <4 x i8> %y) nounwind {
  %same = icmp eq <4 x i8> %x, %y
  %bits = bitcast <4 x i1> %same to i4
  ret i4 %bits
}
