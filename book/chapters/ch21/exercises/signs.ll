define i32 @equal_lanes(ptr %p, ptr %q) nounwind {
  %x = load <4 x i8>, ptr %p
  %y = load <4 x i8>, ptr %q
  %same = icmp eq <4 x i8> %x, %y
  %bits = bitcast <4 x i1> %same to i4
  %wide = zext i4 %bits to i32
  ret i32 %wide
}

@left = constant [4 x i8] c"abcd"
@right = constant [4 x i8] c"a-c-"

define i32 @main() {
  %bits = call i32 @equal_lanes(ptr @left, ptr @right)
  ret i32 %bits
}
