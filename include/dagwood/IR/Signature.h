/// \file
/// What a caller and a callee must agree on: the type, the convention and the ABI attributes.
#pragma once

#include "dagwood/IR/Attributes.h"
#include "dagwood/IR/Type.h"

namespace dagwood::ir {

/// The calling conventions that the reader accepts. A target may treat the first three as C's.
/// StandardCall is X86's `stdcall`: C's, except that the callee pops its arguments.
enum class CallingConvention : std::uint8_t { C, Fast, Cold, StandardCall };

/// How one argument or the result is passed.
struct ParameterAttributes {
  bool isSignExtended = false;
  bool isZeroExtended = false;
  bool isInRegister = false;
  bool isByValue = false;        ///< `byval`: the callee gets a copy of the pointee.
  bool isStructReturn = false;   ///< `sret`: the pointee is where the result goes.
  bool isPlainWords = false;     ///< A wide integer that needs no aligned pair of registers.
  std::uint32_t alignment = 0;   ///< Of a `byval` pointee; 0 if it is not stated.
  const Type *pointee = nullptr; ///< The type given by `byval`, `sret` or `elementtype`.
};

/// The interface of a function, or of a call. That of a direct call includes the attributes that
/// only the callee's declaration states.
struct Signature {
  const Type *type = nullptr;
  CallingConvention convention = CallingConvention::C;
  bool returnsTwice = false; ///< Like `setjmp`.
  bool isNoReturn = false;   ///< Like `exit`.
  bool isCold = false;
  ParameterAttributes result;                ///< Of the returned value.
  std::span<ParameterAttributes> parameters; ///< One for each argument, variadic ones included.
  AttributeList attributes; ///< Of the function or call as a whole. A call inherits none.
};

} // namespace dagwood::ir
