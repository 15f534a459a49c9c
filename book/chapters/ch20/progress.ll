; Returns how many steps were finished.
define i32 @progress() personality ptr @__gxx_personality_v0 {
first:
  invoke void @step() to label %second unwind label %pad
second:
  invoke void @step() to label %done unwind label %pad
done:
  ret i32 2
pad:
  %finished = phi i32 [0, %first], [1, %second]
  landingpad { ptr, i32 } catch ptr null
  ret i32 %finished
}

declare void @step()
declare i32 @__gxx_personality_v0(...)
