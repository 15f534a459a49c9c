/// \file
/// Folds constant expressions to what an assembler can write: symbol - symbol + offset.
///
/// Operands are folded before the expressions that use them, so nothing here recurses. The
/// expression has already passed the checks of TypeRules.h.
#include "dagwood/IR/Constant.h"
#include "dagwood/IR/Global.h"

namespace dagwood::ir {
namespace {

using Folded = std::optional<LinkTimeValue>;

bool isNumber(const Folded &value) { return value && !value->symbol && !value->subtracted; }

Folded number(std::uint64_t bits) {
  return LinkTimeValue{nullptr, nullptr, static_cast<std::int64_t>(bits)};
}

Folded negate(const Folded &value) {
  if (!value)
    return {};
  return LinkTimeValue{value->subtracted, value->symbol,
                       number(0 - std::uint64_t(value->offset))->offset};
}

Folded add(Folded left, Folded right) {
  if (!left || !right)
    return {};
  if (left->symbol == right->subtracted)
    left->symbol = right->subtracted = nullptr;
  if (left->subtracted == right->symbol)
    left->subtracted = right->symbol = nullptr;
  if ((left->symbol && right->symbol) || (left->subtracted && right->subtracted))
    return {};
  Folded sum = number(std::uint64_t(left->offset) + std::uint64_t(right->offset));
  sum->symbol = left->symbol ? left->symbol : right->symbol;
  sum->subtracted = left->subtracted ? left->subtracted : right->subtracted;
  return sum;
}

Folded foldAddress(const ConstantExpression &address) {
  std::uint64_t offset = 0;
  const Type *type = nullptr;
  for (const Value *operand : address.operands.subspan(1)) {
    Folded index = fold(*operand);
    if (!isNumber(index))
      return {};
    auto position = static_cast<std::uint64_t>(index->offset);
    offset += type ? type->offsetOf(position) : position * address.sourceType->size;
    type = type ? type->member(position) : address.sourceType;
  }
  return add(fold(*address.operands[0]), number(offset));
}

Folded foldCast(const ConstantExpression &cast) {
  const Value &source = *cast.operands[0];
  Folded value = fold(source);
  if (value && value->subtracted && cast.opcode == Opcode::Trunc)
    return value;       // The linker checks that the distance fits.
  if (!isNumber(value)) // An address has no known upper half, so it can only keep its width.
    return source.type->bits == cast.type->bits ? value : std::nullopt;
  return cast.opcode == Opcode::SExt ? value : number(value->offset & lowBits(source.type->bits));
}

Folded foldArithmetic(Opcode opcode, std::int64_t signedLeft, std::int64_t signedRight,
                      unsigned width) {
  std::uint64_t left = signedLeft & lowBits(width), right = signedRight & lowBits(width);
  bool canShift = right < width, canDivide = right != 0;
  switch (opcode) {
  case Opcode::Mul:
    return number(left * right);
  case Opcode::And:
    return number(left & right);
  case Opcode::Or:
    return number(left | right);
  case Opcode::Xor:
    return number(left ^ right);
  case Opcode::Shl:
    return canShift ? number(left << right) : std::nullopt;
  case Opcode::LShr:
    return canShift ? number(left >> right) : std::nullopt;
  case Opcode::AShr:
    return canShift ? number(signedLeft >> right) : std::nullopt;
  case Opcode::UDiv:
    return canDivide ? number(left / right) : std::nullopt;
  case Opcode::URem:
    return canDivide ? number(left % right) : std::nullopt;
  case Opcode::SDiv:
    return signedRight > 0 ? number(signedLeft / signedRight) : std::nullopt;
  case Opcode::SRem:
    return signedRight > 0 ? number(signedLeft % signedRight) : std::nullopt;
  default:
    return {};
  }
}

Folded foldOperation(const ConstantExpression &expression) {
  if (expression.opcode == Opcode::GetElementPtr)
    return foldAddress(expression);
  if (isCast(expression.opcode))
    return foldCast(expression);
  if (!isBinary(expression.opcode))
    return {};
  Folded left = fold(*expression.operands[0]), right = fold(*expression.operands[1]);
  if (expression.opcode == Opcode::Add || expression.opcode == Opcode::Sub)
    return add(left, expression.opcode == Opcode::Add ? right : negate(right));
  if (!isNumber(left) || !isNumber(right))
    return {};
  return foldArithmetic(expression.opcode, left->offset, right->offset, expression.type->bits);
}

bool isFoldable(const Type *type) {
  return type->isPointer() || (type->isInteger() && type->bits <= 64);
}

} // namespace

Value *finishExpression(Arena &arena, ConstantExpression &expression) {
  const Type *type = expression.type;
  Value *first = expression.operands[0];
  if (expression.opcode == Opcode::BitCast && first->type == type)
    return first;

  Folded value = isFoldable(type) ? foldOperation(expression) : std::nullopt;
  if (!value || (value->subtracted && !value->symbol))
    return &expression;
  value->offset = signExtend(value->offset, type->bits);
  if (isNumber(value) && type->isInteger())
    return makeInteger(arena, type, value->offset);
  if (isNumber(value) && value->offset == 0)
    return makeZero(arena, type);
  expression.folded = value;
  return &expression;
}

std::optional<LinkTimeValue> fold(const Value &constant) {
  if (!isFoldable(constant.type))
    return {};
  switch (constant.kind) {
  case ValueKind::Integer:
    return number(constant.cast<ConstantInt>().signedValue());
  case ValueKind::Zero:
  case ValueKind::Undef:
    return number(0);
  case ValueKind::Global:
    return LinkTimeValue{&constant.cast<Global>().symbol};
  case ValueKind::BlockAddress:
    return LinkTimeValue{&constant.cast<BlockAddress>().symbol};
  case ValueKind::Expression:
    return constant.cast<ConstantExpression>().folded;
  default:
    return {};
  }
}

} // namespace dagwood::ir
