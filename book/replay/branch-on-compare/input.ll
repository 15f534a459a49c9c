define void @clear_unless_less(i32 %x, i32 %y, ptr %p) {
  %less = icmp slt i32 %x, %y
  %number = zext i1 %less to i32
  %not = icmp eq i32 %number, 0
  br i1 %not, label %clear, label %done
clear:
  store i32 0, ptr %p
  br label %done
done:
  ret void
}
