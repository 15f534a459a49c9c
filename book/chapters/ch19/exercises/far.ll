; Addresses with large offsets, for 5.test. The program gives 0 if all are right.
@table = internal global [64 x i64] zeroinitializer

define i64 @far(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 16000000
  %value = load i64, ptr %at
  ret i64 %value
}

define i64 @nearly_too_far(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 2147483000
  %value = load i64, ptr %at
  ret i64 %value
}

define i64 @too_far(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 2147483648
  %value = load i64, ptr %at
  ret i64 %value
}

; This is never called, but it has to link.
define i64 @past_a_symbol() {
  %at = getelementptr i8, ptr @table, i64 2147483600
  %value = load i64, ptr %at
  ret i64 %value
}

; One of the two arrays lies well above the stack pointer.
define i64 @past_the_frame(i64 %back) {
  %first = alloca [1000 x i64]
  %second = alloca [1000 x i64]
  store volatile i64 3, ptr %first
  store volatile i64 4, ptr %second
  %a = getelementptr i8, ptr %first, i64 %back
  %b = getelementptr i8, ptr %second, i64 %back
  %at_a = getelementptr i8, ptr %a, i64 2147483000
  %at_b = getelementptr i8, ptr %b, i64 2147483000
  %x = load volatile i64, ptr %at_a
  %y = load volatile i64, ptr %at_b
  %sum = add i64 %x, %y
  ret i64 %sum
}

; A peephole tests just the top byte of this word, which is 3 bytes further on.
define i64 @top_byte(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 2147483647
  %word = load i32, ptr %at, align 1
  %bit = and i32 %word, 16777216
  %is_set = icmp ne i32 %bit, 0
  br i1 %is_set, label %set, label %clear
set:
  ret i64 1
clear:
  ret i64 0
}

define i32 @main() {
  store i64 16777216, ptr @table
  %p1 = getelementptr i8, ptr @table, i64 -16000000
  %p2 = getelementptr i8, ptr @table, i64 -2147483000
  %p3 = getelementptr i8, ptr @table, i64 -2147483648
  %p4 = getelementptr i8, ptr @table, i64 -2147483647
  %r1 = call i64 @far(ptr %p1)
  %r2 = call i64 @nearly_too_far(ptr %p2)
  %r3 = call i64 @too_far(ptr %p3)
  %r4 = call i64 @top_byte(ptr %p4)
  %r5 = call i64 @past_the_frame(i64 -2147483000)
  %s1 = add i64 %r1, %r2
  %s2 = add i64 %s1, %r3
  %s3 = add i64 %s2, %r4
  %s4 = add i64 %s3, %r5
  %is_wrong = icmp ne i64 %s4, 50331656
  %status = zext i1 %is_wrong to i32
  ret i32 %status
}
