@cell = global i16 0
@where = global ptr @cell
@what = global i16 7

define void @elsewhere() {
  ret void
}

define i32 @scatter() {
  %h0 = load volatile i16, ptr @what
  %p0 = load volatile ptr, ptr @where
  %h1 = load volatile i16, ptr @what
  %p1 = load volatile ptr, ptr @where
  %p2 = load volatile ptr, ptr @where
  %h2 = load volatile i16, ptr @what
  %p3 = load volatile ptr, ptr @where
  %h3 = load volatile i16, ptr @what
  %p4 = load volatile ptr, ptr @where
  %h4 = load volatile i16, ptr @what
  %h5 = load volatile i16, ptr @what
  %p5 = load volatile ptr, ptr @where
  call void @elsewhere()
  store volatile i16 %h4, ptr %p2
  store volatile i16 %h5, ptr %p2
  store volatile i16 %h5, ptr %p4
  store volatile i16 %h0, ptr %p1
  store volatile i16 %h1, ptr %p1
  store volatile i16 %h4, ptr %p5
  store volatile i16 %h1, ptr %p0
  store volatile i16 %h5, ptr %p0
  store volatile i16 %h2, ptr %p4
  store volatile i16 %h3, ptr %p4
  store volatile i16 %h4, ptr %p3
  store volatile i16 %h4, ptr %p3
  %half = load i16, ptr @cell
  %r = zext i16 %half to i32
  ret i32 %r
}

@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  %r = call i32 @scatter()
  call i32 (ptr, ...) @printf(ptr @format, i32 %r)
  ret i32 0
}
