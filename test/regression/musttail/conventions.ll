; Arguments in every free register, a result that goes by a hidden pointer, and a callee that pops.
; RUN: %each-build 0 %s --run
; RUN: %each-build 0 %s --run -pie

@pointer = global ptr @crowded

define fastcc i32 @crowded(i32 %n, i32 %a, i32 %b, i32 %c) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %return, label %again
again:
  %fewer = sub i32 %n, 1
  %callee = load volatile ptr, ptr @pointer
  %result = musttail call fastcc i32 %callee(i32 %fewer, i32 %b, i32 %c, i32 %a)
  ret i32 %result
return:
  ret i32 %a
}

define [20 x i32] @large(i32 %n, i32 %sum) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %return, label %again
again:
  %fewer = sub i32 %n, 1
  %more = add i32 %sum, 2
  %result = musttail call [20 x i32] @large(i32 %fewer, i32 %more)
  ret [20 x i32] %result
return:
  %filled = insertvalue [20 x i32] zeroinitializer, i32 %sum, 19
  ret [20 x i32] %filled
}

define x86_stdcallcc i32 @subtracts(i32 %a, i32 %b) {
  %difference = sub i32 %a, %b
  ret i32 %difference
}

define x86_stdcallcc i32 @pops(i32 %a, i32 %b) {
  %result = musttail call x86_stdcallcc i32 @subtracts(i32 %b, i32 %a)
  ret i32 %result
}

define i32 @main() {
  %two = call fastcc i32 @crowded(i32 3000001, i32 1, i32 2, i32 3)
  %array = call [20 x i32] @large(i32 3000000, i32 0)
  %millions = extractvalue [20 x i32] %array, 19
  %five = call x86_stdcallcc i32 @pops(i32 2, i32 7)
  %product = mul i32 %two, %five
  %sum = add i32 %product, %millions
  %wrong = icmp ne i32 %sum, 6000010
  %status = zext i1 %wrong to i32
  ret i32 %status
}
