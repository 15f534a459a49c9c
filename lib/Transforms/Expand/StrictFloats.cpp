/// \file
/// Floating point in a function that looks at the rounding mode or the exception flags.
///
/// Each operation gets its operands from `llvm.pin`, and gives its result to another. A pin has a
/// chain, so the operation lies between two links of it. Nothing can fold it, share it, drop it, or
/// move it past a call of `fesetround` or `fetestexcept`.
#include "Expander.h"
#include "dagwood/IR/Replacements.h"

namespace dagwood::ir {
namespace {

bool dependsOnEnvironment(const Instruction &instruction) {
  if (instruction.is(Opcode::Call))
    return !instruction.intrinsicName().empty() && !instruction.type->isVoid() &&
           !instruction.arguments().empty() && instruction.arguments()[0]->type->isFloatingPoint();
  Opcode opcode = instruction.opcode;
  return (opcode >= Opcode::FAdd && opcode <= Opcode::FRem) || opcode == Opcode::FCmp ||
         (opcode >= Opcode::FPTrunc && opcode <= Opcode::SIToFP);
}

class Pinner {
public:
  explicit Pinner(Expander &expander) : expander(expander) {}

  /// The value of \p original, computed just here.
  Value *repeat(const Instruction &original) {
    std::vector<Value *> operands(original.operands.begin(), original.operands.end());
    // An integer argument of an intrinsic may have to stay a constant.
    for (Value *&operand : operands)
      if (!original.is(Opcode::Call) || operand->type->isFloatingPoint())
        operand = pin(operand);
    if (original.is(Opcode::FPToUI) &&
        (original.type == expander.types.i32 || original.type == expander.types.word) &&
        !operands[0]->type->isSoftFloat())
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

  Expander &expander;
};

} // namespace

void pinFloatOperations(Expander &expander) {
  Function &function = expander.function;
  if (!function.attributes().has("strictfp"))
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
