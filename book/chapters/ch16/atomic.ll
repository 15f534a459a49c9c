define i32 @count(ptr %counter) {
entry:
  %old = atomicrmw add ptr %counter, i32 1 seq_cst
  ret i32 %old
}

define i32 @raise(ptr %record, i32 %score) {
entry:
  %old = atomicrmw max ptr %record, i32 %score monotonic
  ret i32 %old
}
