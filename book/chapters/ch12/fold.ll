target triple = "i686-linux-gnu"

@in = external global double
@out = external global double
declare void @wait()

define void @product() {
entry:
  %before = load double, ptr @in
  call void @wait()
  %after = load double, ptr @in
  %product = fmul double %after, %before
  store double %product, ptr @out
  ret void
}

define void @argument(double %x) {
entry:
  store double %x, ptr @out
  call void @wait()
  store double %x, ptr @out
  ret void
}
