; Code whose instructions are made, moved, merged or folded long after they are selected.
@tab = global [16 x i32] zeroinitializer

declare i32 @elsewhere(i32)
declare i32 @printf(ptr, ...)

define void @update(i32 %i) {
  %place = getelementptr [16 x i32], ptr @tab, i32 0, i32 %i
  %old = load i32, ptr %place
  %new = add i32 %old, 5
  store i32 %new, ptr %place
  ret void
}

define i32 @total(ptr %p, i32 %a, i32 %b) {
  %first = load i32, ptr %p
  %part = add i32 %a, %first
  %whole = add i32 %part, %b
  ret i32 %whole
}

define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}

define signext i16 @narrow(i16 %a, i16 %b) {
  %sum = add i16 %a, %b
  ret i16 %sum
}

define void @report(ptr %format, double %x, ptr %then) {
  call i32 (ptr, ...) @printf(ptr %format, double %x)
  call void (...) %then(i32 1)
  ret void
}

define i32 @tails(i32 %x) {
entry:
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %one, label %other
one:
  store volatile i32 1, ptr @tab
  store volatile i32 3, ptr @tab
  store volatile i32 4, ptr @tab
  store volatile i32 5, ptr @tab
  br label %done
other:
  store volatile i32 2, ptr @tab
  store volatile i32 3, ptr @tab
  store volatile i32 4, ptr @tab
  store volatile i32 5, ptr @tab
  br label %done
done:
  %result = phi i32 [%x, %one], [%x, %other]
  ret i32 %result
}

define i32 @crowded(ptr %p, i32 %n) {
entry:
  %a = load volatile i32, ptr %p
  %b = load volatile i32, ptr %p
  %c = load volatile i32, ptr %p
  %d = load volatile i32, ptr %p
  %e = load volatile i32, ptr %p
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %total = phi i32 [1, %entry], [%more, %loop]
  %got = call i32 @elsewhere(i32 %i)
  %quotient = udiv i32 %got, 7
  %scaled = mul i32 %total, %a
  %mixed = xor i32 %scaled, %quotient
  %more = add i32 %mixed, %n
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  store volatile i32 %b, ptr %p
  store volatile i32 %c, ptr %p
  store volatile i32 %d, ptr %p
  store volatile i32 %e, ptr %p
  ret i32 %more
}
