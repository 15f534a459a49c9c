; int attempt(int fallback) {
;   try { return risky(7) + 1; } catch (int) { return fallback; }
; }
define i32 @attempt(i32 %fallback) personality ptr @__gxx_personality_v0 {
entry:
  %value = invoke i32 @risky(i32 7) to label %returned unwind label %pad
returned:
  %sum = add i32 %value, 1
  ret i32 %sum
pad:
  %landed = landingpad { ptr, i32 } catch ptr @_ZTIi
  %exception = extractvalue { ptr, i32 } %landed, 0
  %selector = extractvalue { ptr, i32 } %landed, 1
  %int = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi)
  %matches = icmp eq i32 %selector, %int
  br i1 %matches, label %handler, label %other
handler:
  call ptr @__cxa_begin_catch(ptr %exception)
  call void @__cxa_end_catch()
  ret i32 %fallback
other:
  resume { ptr, i32 } %landed
}

@_ZTIi = external constant ptr
declare i32 @risky(i32)
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
