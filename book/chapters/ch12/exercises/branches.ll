target triple = "i686-linux-gnu"

@in = external global double
@a = external global double
@b = external global double
@c = external global double
@flag = external global i32
declare void @wait()

define void @stores(i1 %test) {
entry:
  %x = load double, ptr @in
  %twice = fadd double %x, %x
  store double %twice, ptr @a
  call void @wait()
  store double %twice, ptr @b
  br i1 %test, label %body, label %after
body:
  store i32 0, ptr @flag
  br label %after
after:
  store double %twice, ptr @c
  ret void
}

define void @calls(i1 %test) {
entry:
  %x = load double, ptr @in
  %twice = fadd double %x, %x
  store double %twice, ptr @a
  call void @wait()
  store double %twice, ptr @b
  br i1 %test, label %body, label %after
body:
  call void @wait()
  br label %after
after:
  store double %twice, ptr @c
  ret void
}
