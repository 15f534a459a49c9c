define i32 @mix(i32 %x, i32 %y, i32 %z) {
  %sum = add i32 %x, %y
  %again = icmp slt i32 %sum, %z
  br i1 %again, label %more, label %done
more:
  %product = mul i32 %sum, %x
  %r = xor i32 %product, %y
  ret i32 %r
done:
  ret i32 %sum
}
