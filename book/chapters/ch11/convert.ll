target triple = "powerpc-linux-gnu"

; return (unsigned short)(int)x;
define zeroext i16 @convert(double %x) {
  %int = fptosi double %x to i32
  %half = trunc i32 %int to i16
  ret i16 %half
}
