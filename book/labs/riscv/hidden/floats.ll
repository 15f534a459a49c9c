; expect: works
define i32 @compares_singles(i8 %a, i8 %b, i8 %c) {
  %na = and i8 %a, 1
  %za = icmp eq i8 %na, 0
  %fa = sitofp i8 %b to float
  %x = select i1 %za, float %fa, float 0x7FF8000000000000
  %y = sitofp i8 %c to float
  %oeq = fcmp oeq float %x, %y
  %bit0 = select i1 %oeq, i32 1, i32 0
  %all0 = or i32 %bit0, 0
  %one = fcmp one float %x, %y
  %bit1 = select i1 %one, i32 2, i32 0
  %all1 = or i32 %bit1, %all0
  %olt = fcmp olt float %x, %y
  %bit2 = select i1 %olt, i32 4, i32 0
  %all2 = or i32 %bit2, %all1
  %ole = fcmp ole float %x, %y
  %bit3 = select i1 %ole, i32 8, i32 0
  %all3 = or i32 %bit3, %all2
  %ogt = fcmp ogt float %x, %y
  %bit4 = select i1 %ogt, i32 16, i32 0
  %all4 = or i32 %bit4, %all3
  %oge = fcmp oge float %x, %y
  %bit5 = select i1 %oge, i32 32, i32 0
  %all5 = or i32 %bit5, %all4
  %ord = fcmp ord float %x, %y
  %bit6 = select i1 %ord, i32 64, i32 0
  %all6 = or i32 %bit6, %all5
  %uno = fcmp uno float %x, %y
  %bit7 = select i1 %uno, i32 128, i32 0
  %all7 = or i32 %bit7, %all6
  %ueq = fcmp ueq float %x, %y
  %bit8 = select i1 %ueq, i32 256, i32 0
  %all8 = or i32 %bit8, %all7
  %une = fcmp une float %x, %y
  %bit9 = select i1 %une, i32 512, i32 0
  %all9 = or i32 %bit9, %all8
  %ult = fcmp ult float %x, %y
  %bit10 = select i1 %ult, i32 1024, i32 0
  %all10 = or i32 %bit10, %all9
  %ule = fcmp ule float %x, %y
  %bit11 = select i1 %ule, i32 2048, i32 0
  %all11 = or i32 %bit11, %all10
  %ugt = fcmp ugt float %x, %y
  %bit12 = select i1 %ugt, i32 4096, i32 0
  %all12 = or i32 %bit12, %all11
  %uge = fcmp uge float %x, %y
  %bit13 = select i1 %uge, i32 8192, i32 0
  %all13 = or i32 %bit13, %all12
  ret i32 %all13
}

; expect: works
define i64 @unsigned_word(i32 %a) {
  %x = uitofp i32 %a to double
  %less = fmul double %x, 0.75
  %word = fptoui double %less to i32
  %r = zext i32 %word to i64
  ret i64 %r
}

; expect: works
define void @through_memory(ptr %p, i16 %a) {
  %x = sitofp i16 %a to float
  store volatile float %x, ptr %p
  %again = load volatile float, ptr %p
  %wide = fpext float %again to double
  %q = getelementptr i8, ptr %p, i64 8
  store double %wide, ptr %q, align 4
  ret void
}
