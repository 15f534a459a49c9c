declare hidden i32 @near()
declare i32 @far()

define i32 @call_near() nounwind {
  %result = tail call i32 @near()
  ret i32 %result
}

define i32 @call_far() nounwind {
  %result = tail call i32 @far()
  ret i32 %result
}
