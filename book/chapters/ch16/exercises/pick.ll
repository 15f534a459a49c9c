; Each function picks a lane by an index that is not known until it runs.
define i32 @sixteen(ptr %p, i32 %i) {
  %v = load <16 x i32>, ptr %p, align 4
  %lane = extractelement <16 x i32> %v, i32 %i
  ret i32 %lane
}

define i32 @four(ptr %p, i32 %i) {
  %v = load <4 x i32>, ptr %p, align 4
  %lane = extractelement <4 x i32> %v, i32 %i
  ret i32 %lane
}

; Six is no power of two, and the index is narrower than an address.
define i32 @six(ptr %p, i32 %i) {
  %v = load <6 x i16>, ptr %p, align 2
  %narrow = trunc i32 %i to i8
  %lane = extractelement <6 x i16> %v, i8 %narrow
  %r = zext i16 %lane to i32
  ret i32 %r
}

define i32 @bits(ptr %p, i32 %i) {
  %v = load <8 x i32>, ptr %p, align 4
  %odd = trunc <8 x i32> %v to <8 x i1>
  %lane = extractelement <8 x i1> %odd, i32 %i
  %r = zext i1 %lane to i32
  ret i32 %r
}
