; Averages of several lengths, and sums that only look like averages, for 4.test.
define void @eight(ptr %out, ptr %p, ptr %q) nounwind {
  %x = load <8 x i8>, ptr %p, align 1
  %y = load <8 x i8>, ptr %q, align 1
  %a = zext <8 x i8> %x to <8 x i16>
  %b = zext <8 x i8> %y to <8 x i16>
  %part = add <8 x i16> %a, splat (i16 1)
  %sum = add <8 x i16> %part, %b
  %half = lshr <8 x i16> %sum, splat (i16 1)
  %result = trunc <8 x i16> %half to <8 x i8>
  store <8 x i8> %result, ptr %out, align 1
  ret void
}

define void @thirty_three(ptr %out, ptr %p, ptr %q) nounwind {
  %x = load <33 x i8>, ptr %p, align 1
  %y = load <33 x i8>, ptr %q, align 1
  %a = zext <33 x i8> %x to <33 x i16>
  %b = zext <33 x i8> %y to <33 x i16>
  %part = add <33 x i16> %a, splat (i16 1)
  %sum = add <33 x i16> %part, %b
  %half = lshr <33 x i16> %sum, splat (i16 1)
  %result = trunc <33 x i16> %half to <33 x i8>
  store <33 x i8> %result, ptr %out, align 1
  ret void
}

define void @longs(ptr %out, ptr %p, ptr %q) nounwind {
  %x = load <4 x i32>, ptr %p, align 1
  %y = load <4 x i32>, ptr %q, align 1
  %a = zext <4 x i32> %x to <4 x i64>
  %b = zext <4 x i32> %y to <4 x i64>
  %part = add <4 x i64> %a, splat (i64 1)
  %sum = add <4 x i64> %part, %b
  %half = lshr <4 x i64> %sum, splat (i64 1)
  %result = trunc <4 x i64> %half to <4 x i32>
  store <4 x i32> %result, ptr %out, align 1
  ret void
}

define void @with_signs(ptr %out, ptr %p, ptr %q) nounwind {
  %x = load <16 x i8>, ptr %p, align 1
  %y = load <16 x i8>, ptr %q, align 1
  %a = sext <16 x i8> %x to <16 x i16>
  %b = sext <16 x i8> %y to <16 x i16>
  %part = add <16 x i16> %a, splat (i16 1)
  %sum = add <16 x i16> %part, %b
  %half = lshr <16 x i16> %sum, splat (i16 1)
  %result = trunc <16 x i16> %half to <16 x i8>
  store <16 x i8> %result, ptr %out, align 1
  ret void
}

define void @plus_two(ptr %out, ptr %p, ptr %q) nounwind {
  %x = load <16 x i8>, ptr %p, align 1
  %y = load <16 x i8>, ptr %q, align 1
  %a = zext <16 x i8> %x to <16 x i16>
  %b = zext <16 x i8> %y to <16 x i16>
  %part = add <16 x i16> %a, splat (i16 2)
  %sum = add <16 x i16> %part, %b
  %half = lshr <16 x i16> %sum, splat (i16 1)
  %result = trunc <16 x i16> %half to <16 x i8>
  store <16 x i8> %result, ptr %out, align 1
  ret void
}

define void @quarter(ptr %out, ptr %p, ptr %q) nounwind {
  %x = load <16 x i8>, ptr %p, align 1
  %y = load <16 x i8>, ptr %q, align 1
  %a = zext <16 x i8> %x to <16 x i16>
  %b = zext <16 x i8> %y to <16 x i16>
  %part = add <16 x i16> %a, splat (i16 1)
  %sum = add <16 x i16> %part, %b
  %half = lshr <16 x i16> %sum, splat (i16 2)
  %result = trunc <16 x i16> %half to <16 x i8>
  store <16 x i8> %result, ptr %out, align 1
  ret void
}
