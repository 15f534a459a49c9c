; Shapes that clang seldom prints: a landing pad that heads a loop, a result that goes straight to a
; phi, and copies for a pad's phis where the arguments take every register.
; REQUIRES: clang-19
; RUN: %each-build 0 %s -lstdc++ --run
; RUN: %each-build 0 %s -lstdc++ --run -mllvm -spiller=simple -mllvm -disable-rule=reuse-vreg

; What is printed is valid IR, and reads back as itself.
; RUN: dagwood-llc -march=ppc32 -stop-after=read %s -o %t.ll && llvm-as %t.ll -o /dev/null
; RUN: dagwood-llc -march=ppc32 -stop-after=read %t.ll -o - | diff %t.ll -

; RUN: dagwood-llc -march=ppc32 -stop-after=link-blocks %s -o - | FileCheck %s
; CHECK-LABEL: machine function @retries
; CHECK:      %r3 = bl @failsBelow, {{.*}} (invoke)
; CHECK-NEXT: b bb[[RETURNED:[0-9]+]]
; CHECK:      bb[[RETURNED]]:
; CHECK-NEXT: COPY %r3
; CHECK:      %pad (landing pad)

@_ZTIi = external constant ptr
@table = global [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8]
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(ptr)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()

define i32 @failsBelow(i32 %n, i32 %limit) {
  %fails = icmp slt i32 %n, %limit
  br i1 %fails, label %throw, label %return
throw:
  %thrown = call ptr @__cxa_allocate_exception(ptr inttoptr (i32 4 to ptr))
  call void @__cxa_throw(ptr %thrown, ptr @_ZTIi, ptr null)
  unreachable
return:
  ret i32 %n
}

define i32 @retries(i32 %limit) personality ptr @__gxx_personality_v0 {
entry:
  %first = invoke i32 @failsBelow(i32 0, i32 %limit) to label %done unwind label %pad
pad:
  %n = phi i32 [0, %entry], [%next, %pad]
  %a = phi i32 [10, %entry], [%b, %pad]
  %b = phi i32 [20, %entry], [%sum, %pad]
  %landed = landingpad { ptr, i32 } cleanup catch ptr @_ZTIi filter [0 x ptr] zeroinitializer
  %exception = extractvalue { ptr, i32 } %landed, 0
  call ptr @__cxa_begin_catch(ptr %exception)
  call void @__cxa_end_catch()
  %at = getelementptr [2 x i32], ptr @table, i32 %n
  %entry.of.table = load i32, ptr %at
  %square = mul i32 %limit, %limit
  %step = add i32 %entry.of.table, %square
  %sum = add i32 %a, %step
  %next = add i32 %n, 1
  %later = invoke i32 @failsBelow(i32 %next, i32 %limit) to label %done unwind label %pad
done:
  %result = phi i32 [%first, %entry], [%later, %pad]
  %more = phi i32 [1000, %entry], [%sum, %pad]
  %total = add i32 %result, %more
  ret i32 %total
}

define internal fastcc void @takesAll(i32 %a, i32 %b, i32 %c, [8 x double] %floats) {
  call i32 @failsBelow(i32 %a, i32 %b)
  ret void
}

define i32 @crowded(i8 %x, double %y, i32 %limit) personality ptr @__gxx_personality_v0 {
entry:
  %x2 = add i8 %x, 1
  %y2 = fadd double %y, 1.0
  invoke fastcc void @takesAll(i32 1, i32 %limit, i32 0, [8 x double] zeroinitializer)
      to label %second unwind label %pad
second:
  invoke fastcc void @takesAll(i32 0, i32 %limit, i32 0, [8 x double] zeroinitializer)
      to label %never unwind label %pad
never:
  ret i32 0
pad:
  %p = phi i8 [%x, %entry], [%x2, %second]
  %q = phi i8 [%x2, %entry], [%x, %second]
  %r = phi double [%y, %entry], [%y2, %second]
  %s = phi double [%y2, %entry], [%y, %second]
  landingpad { ptr, i32 } catch ptr null
  %bytes = sub i8 %p, %q
  %floats = fsub double %r, %s
  %one = sext i8 %bytes to i32
  %other = fptosi double %floats to i32
  %sum = add i32 %one, %other
  ret i32 %sum
}

define i32 @main() {
  %at.once = call i32 @retries(i32 0)
  %third = call i32 @retries(i32 3)
  %early = call i32 @crowded(i8 5, double 7.0, i32 2)
  %late = call i32 @crowded(i8 5, double 7.0, i32 1)
  %wrong1 = xor i32 %at.once, 1000
  %wrong2 = xor i32 %third, 37
  %wrong3 = xor i32 %early, -2
  %wrong4 = xor i32 %late, 2
  %wrong12 = or i32 %wrong1, %wrong2
  %wrong34 = or i32 %wrong3, %wrong4
  %wrong = or i32 %wrong12, %wrong34
  %failed = icmp ne i32 %wrong, 0
  %status = zext i1 %failed to i32
  ret i32 %status
}
