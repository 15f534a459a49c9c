target triple = "i686-linux-gnu"

; The store through %at21 needs a value, a base and an index. The last turns out the other two.
@what = external global i32
@where = external global ptr
@index = external global i32
declare void @wait()

define void @scatter() {
  %p2 = load volatile ptr, ptr @where
  %i1 = load volatile i32, ptr @index
  %v0 = load volatile i32, ptr @what
  %v2 = load volatile i32, ptr @what
  %p0 = load volatile ptr, ptr @where
  %i0 = load volatile i32, ptr @index
  %i2 = load volatile i32, ptr @index
  call void @wait()
  %at20 = getelementptr i8, ptr %p2, i32 %i0
  store volatile i32 %v0, ptr %at20
  %at02 = getelementptr i8, ptr %p0, i32 %i2
  store volatile i32 %v0, ptr %at02
  %at22 = getelementptr i8, ptr %p2, i32 %i2
  store volatile i32 %v2, ptr %at22
  store volatile i32 %v2, ptr %at02
  store volatile i32 %v0, ptr %at20
  %at00 = getelementptr i8, ptr %p0, i32 %i0
  store volatile i32 %v0, ptr %at00
  %at21 = getelementptr i8, ptr %p2, i32 %i1
  store volatile i32 %v2, ptr %at21
  store volatile i32 %v0, ptr %at02
  %at01 = getelementptr i8, ptr %p0, i32 %i1
  store volatile i32 %v0, ptr %at01
  store volatile i32 %v0, ptr %at00
  store volatile i32 %v2, ptr %at01
  ret void
}
