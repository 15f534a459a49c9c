target triple = "i686-linux-gnu"

declare void @complain() cold

define void @total(ptr %first, ptr %end, ptr %result) {
entry:
  br label %loop
loop:
  %p = phi ptr [%first, %entry], [%after, %add]
  %sum = phi double [0.0, %entry], [%more, %add]
  %valid = load i32, ptr %p
  %bad = icmp eq i32 %valid, 0
  br i1 %bad, label %rare, label %add
rare:
  call void @complain()
  br label %add
add:
  %field = getelementptr i8, ptr %p, i32 8
  %x = load double, ptr %field
  %more = fadd double %sum, %x
  %after = getelementptr i8, ptr %p, i32 16
  %done = icmp eq ptr %after, %end
  br i1 %done, label %exit, label %loop
exit:
  store double %more, ptr %result
  ret void
}
