target triple = "powerpc-linux-gnu"

declare i32 @weigh(i32)

define i32 @total(i32 %parcel, i32 %box) {
  %weight = call i32 @weigh(i32 %parcel)
  %sum = add i32 %weight, %box
  ret i32 %sum
}
