; A fix must not work by turning a rule off.

; expect: unharmed
define i32 @shifts_still_merge(i32 %x, i32 %y) {
  %ashr = ashr i32 %x, 3
  %ashr2 = ashr i32 %ashr, 4
  %shl = shl i32 %y, 20
  %shl2 = shl i32 %shl, 13
  %add = add i32 %ashr2, %shl2
  ret i32 %add
}

; expect: unharmed
define i32 @sums_still_cancel(i32 %x, i32 %y) {
  %add = add i32 %x, %y
  %sub = sub i32 %add, %x
  ret i32 %sub
}

; expect: unharmed
define void @stores_still_die(ptr %p, i32 %x, i32 %y) {
  store i32 %x, ptr %p, align 1
  store i32 %y, ptr %p, align 1
  ret void
}

; expect: unharmed
define i32 @division_is_still_unsigned(i32 %x) {
  %lshr = lshr i32 %x, 1
  %sdiv = sdiv i32 %lshr, 7
  ret i32 %sdiv
}

; expect: unharmed
define i32 @minimum_still_forms(i32 %x) {
  %ult = icmp ult i32 %x, 1000
  %select = select i1 %ult, i32 %x, i32 1000
  %and = and i32 %select, 1023
  ret i32 %and
}

; expect: unharmed on ppc32
define i32 @complement_is_still_free(i32 %x, i32 %y) {
  %not = xor i32 %y, -1
  %and = and i32 %x, %not
  ret i32 %and
}

; expect: unharmed on x86
define i32 @mask_is_still_an_extension(i32 %x) {
  %and = and i32 %x, 65535
  %mul = mul i32 %and, %x
  %add = add i32 %mul, %x
  ret i32 %add
}

; expect: unharmed on x86
define i32 @wide_order_still_borrows(i64 %x, i64 %y) {
  %half = ashr i64 %x, 1
  %half2 = ashr i64 %y, 1
  %slt = icmp slt i64 %half, %half2
  %zext = zext i1 %slt to i32
  ret i32 %zext
}

; expect: unharmed on ppc32
define i32 @field_is_still_inserted(i32 %x, i32 %y) {
  %kept = and i32 %x, -256
  %field = and i32 %y, 255
  %or = or i32 %kept, %field
  ret i32 %or
}
