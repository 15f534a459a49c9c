target triple = "i686-linux-gnu"

@in = external global double
@a = external global double
@b = external global double
@c = external global double
declare void @wait()

define void @share() {
entry:
  %x = load double, ptr @in
  %twice = fadd double %x, %x
  store double %twice, ptr @a
  call void @wait()
  store double %twice, ptr @b
  store double %twice, ptr @c
  ret void
}
