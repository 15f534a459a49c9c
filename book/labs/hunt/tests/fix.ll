; A checksum that the starter gets wrong.

; expect: works
define i32 @checksum(ptr %p, i32 %a, i32 %b, i32 %c) {
  %xor = xor i32 %a, -2128831035
  %mul = mul i32 %xor, 16777619
  %add = add i32 %b, 12
  %add2 = add i32 %add, 30
  %shl = shl i32 %add2, 2
  %xor2 = xor i32 %mul, %shl
  %lshr = lshr i32 %c, 3
  %lshr2 = lshr i32 %lshr, 9
  %mul2 = mul i32 %xor2, 33
  %add3 = add i32 %mul2, %lshr2
  %and = and i32 %add3, 65535
  %and2 = and i32 %b, 255
  %or = or i32 %and2, 1
  %sdiv = sdiv i32 %and, %or
  %mul3 = mul i32 %sdiv, 8
  %xor3 = xor i32 %add3, %mul3
  %ult = icmp ult i32 %xor3, %c
  %select = select i1 %ult, i32 %xor3, i32 %c
  %mul4 = mul i32 %xor3, 5
  %add4 = add i32 %mul4, %select
  store i32 %add4, ptr %p, align 1
  %load = load i32, ptr %p, align 1
  %mul5 = mul i32 %load, 31
  %xor4 = xor i32 %mul5, %b
  %add5 = add i32 %xor4, %c
  %sub = sub i32 %add5, %c
  %add6 = add i32 %a, %b
  %sub2 = sub i32 %b, %add6
  %mul6 = mul i32 %sub, -4
  %add7 = add i32 %mul6, %sub2
  %shl2 = shl i32 %add7, 24
  %ashr = ashr i32 %shl2, 24
  %mul7 = mul i32 %add7, 17
  %xor5 = xor i32 %mul7, %ashr
  %udiv = udiv i32 %xor5, 10
  %urem = urem i32 %b, 16
  %xor6 = xor i32 %udiv, %xor5
  %add8 = add i32 %xor6, %urem
  %ashr2 = ashr i32 %add8, 19
  %ashr3 = ashr i32 %ashr2, 14
  %shl3 = shl i32 %c, 20
  %shl4 = shl i32 %shl3, 13
  %mul8 = mul i32 %add8, 9
  %xor7 = xor i32 %mul8, %ashr3
  %add9 = add i32 %xor7, %shl4
  %trunc = trunc i32 %c to i8
  %p.4 = getelementptr i8, ptr %p, i32 4
  store i8 %trunc, ptr %p.4, align 1
  store i32 %add9, ptr %p.4, align 1
  %p.9 = getelementptr i8, ptr %p, i32 9
  %load2 = load i8, ptr %p.9, align 1
  %zext = zext i8 %load2 to i32
  %mul9 = mul i32 %add9, 3
  %add10 = add i32 %mul9, %zext
  %shl5 = shl i32 %add10, 13
  %lshr3 = lshr i32 %add10, 19
  %or2 = or i32 %shl5, %lshr3
  %xor8 = xor i32 %or2, %a
  %xor9 = xor i32 %xor8, %a
  %xor10 = xor i32 %xor9, %c
  %lshr4 = lshr i32 %xor10, 4
  %ashr4 = ashr i32 %b, 28
  %or3 = or i32 %ashr4, 3
  %sdiv2 = sdiv i32 %lshr4, %or3
  %mul10 = mul i32 %xor10, 7
  %add11 = add i32 %mul10, %sdiv2
  %slt = icmp slt i32 %add11, 0
  %select2 = select i1 %slt, i32 77, i32 0
  %trunc2 = trunc i32 %add11 to i16
  %zext2 = zext i16 %trunc2 to i32
  %mul11 = mul i32 %add11, 21
  %add12 = add i32 %mul11, %select2
  %xor11 = xor i32 %add12, %zext2
  %p.12 = getelementptr i8, ptr %p, i32 12
  store i32 %xor11, ptr %p.12, align 1
  %trunc3 = trunc i32 %b to i16
  store i16 %trunc3, ptr %p.12, align 1
  %p.16 = getelementptr i8, ptr %p, i32 16
  %load3 = load i32, ptr %p.16, align 1
  %and3 = and i32 %load3, 255
  %mul12 = mul i32 %xor11, 11
  %sub3 = sub i32 %mul12, %and3
  %srem = srem i32 %sub3, 7
  %sub4 = sub i32 0, %c
  %mul13 = mul i32 %sub3, 13
  %add13 = add i32 %mul13, %srem
  %add14 = add i32 %add13, %sub4
  %sgt = icmp sgt i32 %add14, %a
  %select3 = select i1 %sgt, i32 %a, i32 %add14
  %mul14 = mul i32 %add14, 19
  %xor12 = xor i32 %mul14, %select3
  %xor13 = xor i32 %xor12, %b
  %eq = icmp eq i32 %xor13, 0
  %zext3 = zext i1 %eq to i32
  %shl6 = shl i32 %a, 8
  %lshr5 = lshr i32 %shl6, 8
  %mul15 = mul i32 %xor12, 23
  %add15 = add i32 %mul15, %zext3
  %add16 = add i32 %add15, %lshr5
  %and4 = and i32 %add16, 127
  %trunc4 = trunc i32 %and4 to i8
  %sext = sext i8 %trunc4 to i32
  %mul16 = mul i32 %add16, 29
  %xor14 = xor i32 %mul16, %sext
  %lshr6 = lshr i32 %xor14, 15
  %xor15 = xor i32 %xor14, %lshr6
  ret i32 %xor15
}
