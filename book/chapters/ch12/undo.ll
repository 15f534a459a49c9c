target triple = "i686-linux-gnu"

@in = external global double
@out = external global double
declare void @wait()

define i1 @rises() {
entry:
  %x = load volatile double, ptr @in
  %y = load volatile double, ptr @in
  call void @wait()
  store volatile double %y, ptr @out
  %greater = fcmp ogt double %y, %x
  ret i1 %greater
}
