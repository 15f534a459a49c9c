; The first function should become one loop. The row must not be used for the other two.
define i32 @signed_word(ptr %record, i32 %score) {
  %old = atomicrmw max ptr %record, i32 %score seq_cst
  ret i32 %old
}

define i32 @unsigned_word(ptr %record, i32 %score) {
  %old = atomicrmw umax ptr %record, i32 %score monotonic
  ret i32 %old
}

define signext i8 @signed_byte(ptr %record, i8 signext %score) {
  %old = atomicrmw max ptr %record, i8 %score monotonic
  ret i8 %old
}
