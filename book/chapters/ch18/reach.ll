@own = internal global i32 0
@shared = global i32 0

define i32 @get_own() {
  %value = load i32, ptr @own
  ret i32 %value
}

define i32 @get_shared() {
  %value = load i32, ptr @shared
  ret i32 %value
}

define i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}
