target triple = "powerpc-linux-gnu"

define i32 @total(i32 %parcel, i32 %box, ptr %scale) {
  %weight = call i32 %scale(i32 %parcel)
  %sum = add i32 %weight, %box
  ret i32 %sum
}
