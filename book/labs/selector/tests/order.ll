; expect: works
define i32 @second(i32 %x, i32 %y) {
  ret i32 %y
}

; Nothing uses %zero, so it is not in the graph.
; expect: works
define i32 @idle(i32 %x) {
  %zero = xor i32 %x, %x
  ret i32 %x
}

; The comparison is glued to the select.
; expect: works
define i32 @smaller(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %r = select i1 %less, i32 %x, i32 %y
  ret i32 %r
}

; expect: works
define i32 @middle(i32 %x, i32 %y, i32 %z) {
  %a = icmp ult i32 %x, %y
  %low = select i1 %a, i32 %x, i32 %y
  %high = select i1 %a, i32 %y, i32 %x
  %b = icmp ult i32 %high, %z
  %top = select i1 %b, i32 %high, i32 %z
  %c = icmp ult i32 %low, %top
  %r = select i1 %c, i32 %top, i32 %low
  ret i32 %r
}

; expect: works
define i32 @branches(i32 %x, i32 %y, i32 %z) {
entry:
  %a = icmp sgt i32 %x, %y
  %b = icmp ult i32 %y, %z
  %w = select i1 %b, i32 %x, i32 %z
  br i1 %a, label %yes, label %no
yes:
  ret i32 %w
no:
  ret i32 %y
}
