target triple = "powerpc-linux-gnu"

define double @convert(i32 %x) {
  %real = uitofp i32 %x to double
  ret double %real
}
