; expect: works
define i64 @doubles(i64 %a, i32 %b) {
  %sx = sitofp i64 %a to double
  %sy = sitofp i32 %b to double
  %x = fdiv double %sx, 3.0
  %y = fmul double %sy, 0.25
  %sum = fadd double %x, %y
  %size = call double @llvm.fabs.f64(double %y)
  %root = call double @llvm.sqrt.f64(double %size)
  %less = fsub double %sum, %root
  %minus = fneg double %less
  %r = bitcast double %minus to i64
  ret i64 %r
}

; expect: works
define i32 @singles(i32 %a, i64 %b) {
  %x = uitofp i32 %a to float
  %y = uitofp i64 %b to double
  %narrow = fptrunc double %y to float
  %sum = fadd float %x, %narrow
  %third = fdiv float %sum, 3.0
  %r = bitcast float %third to i32
  ret i32 %r
}

; C rounds towards zero, which is not what the machine does unless it is told.
; expect: works
define i64 @truncates(i32 %a) {
  %x = sitofp i32 %a to double
  %part = fdiv double %x, 7.0
  %r = fptosi double %part to i64
  ret i64 %r
}

; In half of the calls, %x is a NaN.
; expect: works
define i32 @compares(i8 %a, i8 %b, i8 %c) {
  %na = and i8 %a, 1
  %za = icmp eq i8 %na, 0
  %fa = sitofp i8 %b to double
  %x = select i1 %za, double %fa, double 0x7FF8000000000000
  %y = sitofp i8 %c to double
  %oeq = fcmp oeq double %x, %y
  %bit0 = select i1 %oeq, i32 1, i32 0
  %all0 = or i32 %bit0, 0
  %one = fcmp one double %x, %y
  %bit1 = select i1 %one, i32 2, i32 0
  %all1 = or i32 %bit1, %all0
  %olt = fcmp olt double %x, %y
  %bit2 = select i1 %olt, i32 4, i32 0
  %all2 = or i32 %bit2, %all1
  %ole = fcmp ole double %x, %y
  %bit3 = select i1 %ole, i32 8, i32 0
  %all3 = or i32 %bit3, %all2
  %ogt = fcmp ogt double %x, %y
  %bit4 = select i1 %ogt, i32 16, i32 0
  %all4 = or i32 %bit4, %all3
  %oge = fcmp oge double %x, %y
  %bit5 = select i1 %oge, i32 32, i32 0
  %all5 = or i32 %bit5, %all4
  %ord = fcmp ord double %x, %y
  %bit6 = select i1 %ord, i32 64, i32 0
  %all6 = or i32 %bit6, %all5
  %uno = fcmp uno double %x, %y
  %bit7 = select i1 %uno, i32 128, i32 0
  %all7 = or i32 %bit7, %all6
  %ueq = fcmp ueq double %x, %y
  %bit8 = select i1 %ueq, i32 256, i32 0
  %all8 = or i32 %bit8, %all7
  %une = fcmp une double %x, %y
  %bit9 = select i1 %une, i32 512, i32 0
  %all9 = or i32 %bit9, %all8
  %ult = fcmp ult double %x, %y
  %bit10 = select i1 %ult, i32 1024, i32 0
  %all10 = or i32 %bit10, %all9
  %ule = fcmp ule double %x, %y
  %bit11 = select i1 %ule, i32 2048, i32 0
  %all11 = or i32 %bit11, %all10
  %ugt = fcmp ugt double %x, %y
  %bit12 = select i1 %ugt, i32 4096, i32 0
  %all12 = or i32 %bit12, %all11
  %uge = fcmp uge double %x, %y
  %bit13 = select i1 %uge, i32 8192, i32 0
  %all13 = or i32 %bit13, %all12
  ret i32 %all13
}

declare double @llvm.fabs.f64(double)
declare double @llvm.sqrt.f64(double)
