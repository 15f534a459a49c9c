; expect: works
define void @swap(ptr %p, ptr %q) {
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  store i32 %y, ptr %p
  store i32 %x, ptr %q
  ret void
}

; expect: works
define i32 @element(ptr %p, i32 %i) {
  %index = and i32 %i, 3
  %at = getelementptr i32, ptr %p, i32 %index
  %next = getelementptr i32, ptr %at, i32 1
  %x = load i32, ptr %at
  %y = load i32, ptr %next
  %r = sub i32 %x, %y
  ret i32 %r
}

; expect: works
define i32 @local(i32 %x, i32 %i) {
  %box = alloca [2 x i32]
  %second = getelementptr i32, ptr %box, i32 1
  store i32 %x, ptr %box
  store i32 %i, ptr %second
  %index = and i32 %i, 1
  %at = getelementptr i32, ptr %box, i32 %index
  %r = load i32, ptr %at
  ret i32 %r
}

; expect: works
define i32 @sum(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %more, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %more = add i32 %total, %x
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 5
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

; No displacement holds this offset.
; expect: works
define i32 @there_and_back(ptr %p) {
entry:
  %away = getelementptr i8, ptr %p, i32 -40000
  br label %next
next:
  %back = getelementptr i8, ptr %away, i32 40000
  %r = load i32, ptr %back
  ret i32 %r
}
