; expect: works
define i32 @crossed(i32 %w, i32 %x, i32 %y, i32 %z) {
  %a = icmp slt i32 %w, %x
  %b = icmp slt i32 %y, %z
  %p = select i1 %b, i32 %w, i32 %x
  %q = select i1 %a, i32 %y, i32 %z
  %s = select i1 %a, i32 %p, i32 %q
  %r = select i1 %b, i32 %s, i32 %p
  ret i32 %r
}
