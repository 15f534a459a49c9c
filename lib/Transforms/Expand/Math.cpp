/// \file
/// Floating-point intrinsics that no machine here has, for numbers of any type.
#include "Expander.h"

#include <cmath>

namespace dagwood::ir {
namespace {

/// For `frexp` and `modf`, whose C functions give their second result through a pointer.
Value *expandTwoResults(Expander &expander, Instruction &call) {
  Value *number = call.arguments()[0];
  const Type *type = number->type, *second = call.type->member(1);
  if (type->kind == TypeKind::Half)
    fail(call.location, "'llvm.{}' of a half is not supported; convert it to float first",
         call.intrinsicName());
  std::string name = mathName(call.intrinsicName(), type);

  Value *slot = expander.stackSlot(second->isInteger() ? expander.types.i32 : second);
  Value *first = expander.callLibrary(name, type, {number, slot});
  return expander.pair(call.type, first,
                       expander.resize(expander.reload(slot), second, Opcode::SExt));
}

Value *expandSinCos(Expander &expander, Instruction &call) {
  Value *angle = call.arguments()[0];
  Value *sine = expander.call("sin", angle->type, {angle});
  return expander.pair(call.type, sine, expander.call("cos", angle->type, {angle}));
}

/// Unlike `fmin`, these order the two zeros, and give a NaN if either operand is one.
template <bool IsMinimum>
Value *expandExtreme(Expander &expander, Instruction &call) {
  Value *x = call.arguments()[0], *y = call.arguments()[1];
  Value *isNegative = expander.isNegative(x), *isLess = expander.compare(Predicate::FOlt, x, y);
  Value *isLower = expander.select(expander.compare(Predicate::FOeq, x, y), isNegative, isLess);
  Value *chosen = expander.select(isLower, IsMinimum ? x : y, IsMinimum ? y : x);
  Value *sum = expander.binary(Opcode::FAdd, x, y);
  return expander.select(expander.compare(Predicate::FUno, x, y), sum, chosen);
}

/// These order the two zeros as well, but prefer a number to a NaN.
Value *expandExtremeNumber(Expander &expander, Instruction &call) {
  auto unlessNaN = [&](Value *wanted, Value *other) {
    return expander.select(expander.compare(Predicate::FUno, wanted, wanted), other, wanted);
  };
  Value *x = call.arguments()[0], *y = call.arguments()[1];
  std::string_view name = call.intrinsicName();
  name.remove_suffix(std::string_view("num").size());
  return expander.call(name, call.type, {unlessNaN(x, y), unlessNaN(y, x)});
}

Value *expandCanonicalize(Expander &expander, Instruction &call) {
  return expander.binary(Opcode::FMul, call.arguments()[0], expander.real(call.type, 1));
}

/// The bounds are powers of two, so every floating-point type holds them exactly.
template <Opcode Conversion>
Value *expandSaturating(Expander &expander, Instruction &call) {
  constexpr bool IsSigned = Conversion == Opcode::FPToSI;
  Value *number = call.arguments()[0], *result = expander.cast(Conversion, number, call.type);
  auto replaceIf = [&](Predicate predicate, double bound, const WideInt &limit) {
    Value *isBeyond = expander.compare(predicate, number, expander.real(number->type, bound));
    result = expander.select(isBeyond, expander.integer(limit), result);
  };

  unsigned width = call.type->bits;
  double bound = std::ldexp(1, static_cast<int>(width) - (IsSigned ? 1 : 0));
  WideInt zero(width, 0), least = IsSigned ? WideInt(width, 1) << (width - 1) : zero;
  replaceIf(Predicate::FOge, bound, ~least);
  replaceIf(Predicate::FOle, IsSigned ? -bound : 0, least);
  replaceIf(Predicate::FUno, 0, zero);
  return result;
}

constexpr Rule Math =
    required("spell-out-math", "a float intrinsic is simpler operations or a call");

constexpr Expansion Table[] = {
    {Math, "frexp", expandTwoResults},
    {Math, "modf", expandTwoResults},
    {Math, "sincos", expandSinCos},
    {Math, "minimum", expandExtreme<true>},
    {Math, "maximum", expandExtreme<false>},
    {Math, "minimumnum", expandExtremeNumber},
    {Math, "maximumnum", expandExtremeNumber},
    {Math, "canonicalize", expandCanonicalize},
    {Math, "fptosi.sat", expandSaturating<Opcode::FPToSI>},
    {Math, "fptoui.sat", expandSaturating<Opcode::FPToUI>},
};

} // namespace

std::string mathName(std::string_view name, const Type *type) {
  return fmt::format("{}{}", name,
                     type->kind == TypeKind::Double  ? ""
                     : type->kind == TypeKind::Float ? "f"
                     : type->kind == TypeKind::Fp128 ? "f128"
                                                     : "l");
}

Expansions mathExpansions() { return Table; }

} // namespace dagwood::ir
