/// \file
/// Floating point in a function that looks at the rounding mode or the exception flags.
///
/// Each operation gets its operands from `llvm.pin`, and gives its result to another. A pin has a
/// chain, so the operation lies between two links of it. Nothing can fold it, share it, drop it, or
/// move it past a call of `fesetround` or `fetestexcept`.
#include "../WideIntegers.h"
#include "Expander.h"
#include "dagwood/IR/Replacements.h"

#include <cmath>

namespace dagwood::ir {
namespace {

bool dependsOnEnvironment(const Instruction &instruction) {
  if (instruction.is(Opcode::Call))
    return !instruction.intrinsicName().empty() && !instruction.type->isVoid() &&
           !instruction.arguments().empty() &&
           instruction.arguments()[0]->type->laneType()->isFloatingPoint();
  Opcode opcode = instruction.opcode;
  return (opcode >= Opcode::FAdd && opcode <= Opcode::FRem) || opcode == Opcode::FCmp ||
         (opcode >= Opcode::FPTrunc && opcode <= Opcode::SIToFP);
}

/// Whether \p conversion, to an integer, is one that libgcc does by arithmetic that is itself
/// inexact.
bool wouldAskLibrary(const Instruction &conversion, const TypeTable &types) {
  if (!conversion.is(Opcode::FPToSI) && !conversion.is(Opcode::FPToUI))
    return false;
  const Type *from = conversion.operand(0)->type;
  return from->kind == TypeKind::X86Fp80 ||
         ((from == types.floatType || from == types.doubleType) &&
          conversion.type->bits > types.word->bits);
}

class Pinner {
public:
  explicit Pinner(Expander &expander) : expander(expander) {}

  /// The value of \p original, computed just here.
  Value *repeat(const Instruction &original) {
    std::vector<Value *> operands(original.operands.begin(), original.operands.end());
    // An integer argument of an intrinsic may have to stay a constant.
    for (Value *&operand : operands)
      if (!original.is(Opcode::Call) || operand->type->laneType()->isFloatingPoint())
        operand = pin(operand);
    if (original.type->isVector())
      return pin(expander.clone(original, original.type, operands));
    if (wouldAskLibrary(original, expander.types))
      return pin(toIntegerByShifts(operands[0], original));
    if (original.is(Opcode::FPToUI) &&
        (original.type == expander.types.i32 || original.type == expander.types.word) &&
        operands[0]->type->bits <= 64 && !operands[0]->type->isSoftFloat())
      return pin(toUnsigned(operands[0], original.type));

    Value *result = expander.clone(original, original.type, operands);
    if (original.has(Flag::Signaling))
      signalIf(expander.compare(Predicate::FUno, operands[0], operands[1]));
    // A conversion may subtract a bias, and x - x is -0 when rounding down.
    if (original.is(Opcode::SIToFP) || original.is(Opcode::UIToFP))
      result = expander.select(
          expander.compare(Predicate::Eq, operands[0], expander.zero(operands[0]->type)),
          expander.zero(original.type), result);
    return pin(result);
  }

private:
  Value *pin(Value *value) { return expander.call("pin", value->type, {value}); }

  /// Raises the invalid exception, by dividing zero by zero.
  void signalIf(Value *condition) {
    const Type *type = expander.types.doubleType;
    Value *number = expander.select(condition, expander.zero(type), expander.real(type, 1));
    pin(expander.binary(Opcode::FDiv, number, number));
  }

  /// The targets convert the number both with and without its top bit, and one of the two raises an
  /// exception. Here the choice comes first.
  Value *toUnsigned(Value *number, const Type *type) {
    Value *top = expander.real(number->type, static_cast<double>(signBit(type->bits)));
    Value *isLarge = expander.compare(Predicate::FOge, number, top);
    Value *bias = pin(expander.select(isLarge, top, expander.zero(number->type)));
    Value *rest = expander.cast(Opcode::FPToSI, expander.binary(Opcode::FSub, number, bias), type);
    return expander.binary(
        Opcode::Xor, rest,
        expander.binary(Opcode::Shl, expander.resize(isLarge, type), type->bits - 1));
  }

  /// Shifts raise nothing, so a test of the range raises all that there is to raise.
  Value *toIntegerByShifts(Value *number, const Instruction &conversion) {
    const Type *type = conversion.type;
    bool isSigned = conversion.is(Opcode::FPToSI);
    double end = std::ldexp(1, static_cast<int>(type->bits) - (isSigned ? 1 : 0));
    double least = isSigned ? -end : 0;
    auto is = [&](Predicate predicate, double limit) {
      return expander.compare(predicate, number, expander.real(number->type, limit));
    };
    Value *isAtMost = is(Predicate::FUle, least - 1); // That may have been rounded to the least.
    Value *isTooLow = expander.binary(Opcode::And, isAtMost, is(Predicate::FUlt, least));
    signalIf(expander.binary(Opcode::Or, isTooLow, is(Predicate::FUge, end)));
    return expander.resize(convertFloatToWide(expander, number, expander.types.integer(128)), type);
  }

  Expander &expander;
};

} // namespace

void pinFloatOperations(Expander &expander) {
  Function &function = expander.function;
  if (!function.attributes().has("strictfp") && !function.usesFloatControl)
    return;
  Pinner pinner(expander);
  Replacements replacements;
  for (Block *block : function.blocks)
    for (Instruction &instruction : block->instructions())
      if (dependsOnEnvironment(instruction) && expander.gate.fire(PinFloat)) {
        expander.moveBefore(instruction);
        replacements.replace(instruction, pinner.repeat(instruction));
        block->remove(instruction);
      }
  replacements.apply(function);
}

} // namespace dagwood::ir
