/// \file
/// Arithmetic on integer constants, done as nodes are made.
#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {
namespace {

using Folded = std::optional<std::uint64_t>;

bool holds(Condition condition, Value left, Value right) {
  std::strong_ordering order = isSigned(condition)
                                   ? left.signedConstant() <=> right.signedConstant()
                                   : left.constant() <=> right.constant();
  return includes(condition, order < 0   ? outcome::Less
                             : order > 0 ? outcome::Greater
                                         : outcome::Equal);
}

/// A division that is undefined is left for the machine, which may never reach it.
Folded foldDivision(Op op, Value left, Value right) {
  if (right.isConstant(0))
    return std::nullopt;
  if (op == Op::UDiv || op == Op::URem)
    return op == Op::UDiv ? left.constant() / right.constant() : left.constant() % right.constant();
  if (right.isConstant(-1))
    return op == Op::SDiv ? 0 - left.constant() : 0;
  return op == Op::SDiv ? left.signedConstant() / right.signedConstant()
                        : left.signedConstant() % right.signedConstant();
}

Folded foldShift(Op op, Value value, std::uint64_t amount) {
  if (amount >= value.bits())
    return 0;
  if (op == Op::Sra)
    return value.signedConstant() >> amount;
  return op == Op::Shl ? value.constant() << amount : value.constant() >> amount;
}

} // namespace

Folded foldConstants(Op op, ValueType type, List<Value> operands, const Payload &payload) {
  for (Value operand : operands)
    if (!operand.isConstant())
      return std::nullopt;
  if (!type.isInteger() || type.bits() > 64)
    return std::nullopt;

  Value left = operands.front(), right = operands.back();
  std::uint64_t x = left.constant(), y = right.constant();
  // clang-format off
  switch (op) {
  case Op::Add: return x + y;
  case Op::Sub: return x - y;
  case Op::Mul: return x * y;
  case Op::And: return x & y;
  case Op::Or: return x | y;
  case Op::Xor: return x ^ y;
  case Op::SDiv: case Op::UDiv: case Op::SRem: case Op::URem: return foldDivision(op, left, right);
  case Op::Shl: case Op::Srl: case Op::Sra: return foldShift(op, left, y);
  case Op::Truncate: case Op::ZeroExtend: case Op::AnyExtend: return x;
  case Op::AssertZext: case Op::AssertSext: return x;
  case Op::SignExtend: return left.signedConstant();
  case Op::SetCC: return holds(std::get<Condition>(payload), left, right);
  case Op::SignExtendInReg: return signExtend(x, std::get<ValueType>(payload).bits());
  case Op::Ctpop: return std::popcount(x);
  case Op::Ctlz: return type.bits() - std::bit_width(x);
  case Op::Cttz: return x == 0 ? type.bits() : std::countr_zero(x);
  case Op::Bswap: return __builtin_bswap64(x) >> (64 - type.bits());
  case Op::Abs: return left.signedConstant() < 0 ? 0 - x : x;
  case Op::SMin: return holds(Condition::SLT, left, right) ? x : y;
  case Op::SMax: return holds(Condition::SGT, left, right) ? x : y;
  case Op::UMin: return x < y ? x : y;
  case Op::UMax: return x > y ? x : y;
  default: return std::nullopt;
  }
  // clang-format on
}

} // namespace dagwood
