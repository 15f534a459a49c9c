; expect: works
define i32 @either(i32 %x, i32 %y) {
entry:
  %less = icmp ult i32 %x, %y
  br i1 %less, label %yes, label %no
yes:
  %a = sub i32 %y, %x
  ret i32 %a
no:
  %b = mul i32 %x, %y
  ret i32 %b
}

; expect: works
define i64 @gcd(i64 %x, i64 %y) {
entry:
  br label %test
test:
  %a = phi i64 [ %x, %entry ], [ %b, %step ]
  %b = phi i64 [ %y, %entry ], [ %rest, %step ]
  %finished = icmp eq i64 %b, 0
  br i1 %finished, label %done, label %step
step:
  %rest = urem i64 %a, %b
  br label %test
done:
  ret i64 %a
}

; expect: works
define i64 @every_load(ptr %p) {
  %a = load i8, ptr %p
  %q = getelementptr i8, ptr %p, i64 2
  %b = load i16, ptr %q
  %r = getelementptr i8, ptr %p, i64 4
  %c = load i32, ptr %r
  %s = getelementptr i8, ptr %p, i64 8
  %d = load i64, ptr %s, align 4
  %wa = sext i8 %a to i64
  %wb = zext i16 %b to i64
  %wc = zext i32 %c to i64
  %ab = add i64 %wa, %wb
  %cd = xor i64 %wc, %d
  %all = sub i64 %ab, %cd
  ret i64 %all
}

; expect: works
define void @every_store(ptr %p, i64 %x) {
  %q = getelementptr i8, ptr %p, i64 8
  store i64 %x, ptr %q, align 4
  %w = trunc i64 %x to i32
  %r = getelementptr i8, ptr %p, i64 4
  store i32 %w, ptr %r
  %h = trunc i64 %x to i16
  %s = getelementptr i8, ptr %p, i64 2
  store i16 %h, ptr %s
  store i8 7, ptr %p
  ret void
}

; expect: works
define i32 @checksum(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 1, %entry ], [ %more, %loop ]
  %at = getelementptr i8, ptr %p, i64 %i
  %byte = load i8, ptr %at
  %wide = zext i8 %byte to i32
  %scaled = mul i32 %sum, 31
  %more = add i32 %scaled, %wide
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, 20
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

; The boolean is the lowest bit of a register whose upper half is not 0.
; expect: works
define i64 @branches_on_one_bit(i64 %x, i64 %y) {
entry:
  %high = shl i64 %x, 32
  %low = lshr i64 %y, 63
  %both = or i64 %high, %low
  %bit = trunc i64 %both to i1
  br i1 %bit, label %yes, label %no
yes:
  %odd = or i64 %y, 1
  %quotient = udiv i64 %both, %odd
  ret i64 %quotient
no:
  ret i64 %both
}
