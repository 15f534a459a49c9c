; IR that breaks the rules of exceptions, musttail or naked is refused at its line.
; RUN: split-file %s %t
; RUN: refused() { not dagwood-llc -march=ppc32 %t/$1.ll -o - 2>&1 | grep "$1.ll:[0-9]*:.* error"; }
; RUN: for name in no-personality no-pad branch result clause late signature not-last naked; do \
; RUN:   refused $name; done | FileCheck %s
; CHECK: 'invoke' needs a function that has a 'personality'
; CHECK: this unwinds to %pad, which must begin with a 'landingpad'
; CHECK: %pad is a landing pad, which only 'unwind' may lead to
; CHECK: %value is not defined on every path to this use
; CHECK: must be the name of a global, or 'null'
; CHECK: only phis may come before a 'landingpad'
; CHECK: a 'musttail' call needs the type, the convention and the parameter attributes of its caller
; CHECK: a 'musttail' call must be followed by a 'ret' of its value
; CHECK: @f is 'naked', so only its inline assembly can use

;--- no-personality.ll
declare void @g()
define void @f() {
  invoke void @g() to label %next unwind label %pad
next:
  ret void
pad:
  landingpad { ptr, i32 } cleanup
  ret void
}

;--- no-pad.ll
declare void @g()
define void @f() personality ptr @g {
  invoke void @g() to label %next unwind label %pad
next:
  ret void
pad:
  ret void
}

;--- branch.ll
declare void @g()
define void @f() personality ptr @g {
  invoke void @g() to label %next unwind label %pad
next:
  br label %pad
pad:
  landingpad { ptr, i32 } cleanup
  ret void
}

;--- result.ll
declare void @g()
define void @f() personality ptr @g {
  %value = invoke ptr @g() to label %next unwind label %pad
next:
  ret void
pad:
  landingpad { ptr, i32 } cleanup
  store i8 0, ptr %value
  ret void
}

;--- clause.ll
declare void @g()
define void @f() personality ptr @g {
  ret void
pad:
  landingpad { ptr, i32 } catch i32 5
  ret void
}

;--- late.ll
declare void @g()
define void @f() personality ptr @g {
  call void @g()
  landingpad { ptr, i32 } cleanup
  ret void
}

;--- signature.ll
declare void @g()
define void @f() {
  musttail call void @g(i32 1)
  ret void
}

;--- not-last.ll
declare void @g()
define void @f() {
  musttail call void @g()
  call void @g()
  ret void
}

;--- naked.ll
declare void @g()
define void @f() naked {
  call void @g()
  unreachable
}
