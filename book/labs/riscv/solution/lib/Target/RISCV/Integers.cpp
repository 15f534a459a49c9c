/// \file
/// Patterns for integer constants, changes of width and arithmetic.
///
/// A register that holds an i32 holds it sign-extended, which is what the instructions that end in
/// `w` leave, and what the ABI asks for. So widening with the sign is free, narrowing is not, and
/// the 64-bit comparisons serve for i32 too, the unsigned ones included.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/KnownBits.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {
namespace {

constexpr Row withImmediate(std::string_view name, const RegisterClass &to = X) {
  return {name, "{0}, {1}, {2}", {def(to), use(X), immediateField()}};
}

constexpr Row SLLI = withImmediate("slli"), SRLI = withImmediate("srli"),
              SRAI = withImmediate("srai"), SEXT_W = unary("sext.w", W);
constexpr Row MUL = binary("mul").taking(3), MULH = binary("mulh").taking(3),
              MULHU = binary("mulhu").taking(3);

/// The forms of one operation, for i64 and for i32.
struct Forms {
  Op op;
  Row wide, narrow;
};

constexpr Forms WithRegisters[] = {
    {Op::Add, ADD, binary("addw", W)},
    {Op::Sub, binary("sub"), binary("subw", W)},
    {Op::Mul, MUL, binary("mulw", W).taking(3)},
    {Op::SDiv, binary("div").taking(20), binary("divw", W).taking(20)},
    {Op::UDiv, binary("divu").taking(20), binary("divuw", W).taking(20)},
    {Op::SRem, binary("rem").taking(20), binary("remw", W).taking(20)},
    {Op::URem, binary("remu").taking(20), binary("remuw", W).taking(20)},
    {Op::And, binary("and"), binary("and", W)},
    {Op::Or, binary("or"), binary("or", W)},
    {Op::Xor, binary("xor"), binary("xor", W)},
    {Op::Shl, binary("sll"), binary("sllw", W)},
    {Op::Srl, binary("srl"), binary("srlw", W)},
    {Op::Sra, binary("sra"), binary("sraw", W)},
};

constexpr Forms WithImmediates[] = {
    {Op::Add, withImmediate("addi"), withImmediate("addiw", W)},
    {Op::And, withImmediate("andi"), withImmediate("andi", W)},
    {Op::Or, withImmediate("ori"), withImmediate("ori", W)},
    {Op::Xor, withImmediate("xori"), withImmediate("xori", W)},
    {Op::Shl, SLLI, withImmediate("slliw", W)},
    {Op::Srl, SRLI, withImmediate("srliw", W)},
    {Op::Sra, SRAI, withImmediate("sraiw", W)},
};

const Row &rowFor(std::span<const Forms> table, const Node &node) {
  const Forms &forms = *std::ranges::find(table, node.op(), &Forms::op);
  return node.type() == I64 ? forms.wide : forms.narrow;
}

Value shift(Selector &selector, const Row &row, Value value, unsigned distance) {
  return selector.emit(row, {value, Operand::immediate(distance)});
}

Value selectConstant(Selector &selector, Node &node) {
  return selector.emit(LI, {Operand::immediate(Value(node).signedConstant())});
}

/// Whatever a register happens to hold need not be sign-extended.
Value selectUndefined(Selector &selector, Node &node) {
  return node.type() == I32 ? selector.dag.constant(I32, 0) : Value();
}

Value selectWithRegisters(Selector &selector, Node &node) {
  return selector.emit(rowFor(WithRegisters, node), {node.operand(0), node.operand(1)});
}

Value selectWithImmediate(Selector &selector, Node &node) {
  if (!node.operand(1).is(Op::Constant))
    return {};
  std::int64_t number = node.operand(1).signedConstant();
  if (infoOf(node.op()).shape == Shape::Shift)
    number &= node.bits() - 1;
  if (!fitsSigned(number, 12))
    return {};
  return selector.emit(rowFor(WithImmediates, node), {node.operand(0), Operand::immediate(number)});
}

/// The product of two i32 fits one register. Unsigned ones are moved to the top, which drops the
/// copies of their signs, and then the high half of that product is the whole of theirs.
Value selectWholeProduct(Selector &selector, Node &node) {
  bool isSigned = node.is(Op::SMulLoHi);
  Value a = node.operand(0), b = node.operand(1);
  if (node.type() == I64)
    return selector.combineTo(
        node, {selector.emit(MUL, {a, b}), selector.emit(isSigned ? MULH : MULHU, {a, b})});
  Value product =
      isSigned ? selector.emit(MUL, {a, b})
               : selector.emit(MULHU, {shift(selector, SLLI, a, 32), shift(selector, SLLI, b, 32)});
  return selector.combineTo(node,
                            {selector.emit(SEXT_W, {product}), shift(selector, SRAI, product, 32)});
}

Value selectZeroExtend(Selector &selector, Node &node) {
  return shift(selector, SRLI, shift(selector, SLLI, node.operand(0), 32), 32);
}

Value selectSignExtendInReg(Selector &selector, Node &node) {
  if (node.narrowType() == I32)
    return selector.emit(SEXT_W, {node.operand(0)});
  unsigned distance = 64 - node.narrowType().bits();
  return shift(selector, SRAI, shift(selector, SLLI, node.operand(0), distance), distance);
}

/// The register of a small enough number is right for either width already.
Value selectFreeResize(Selector &selector, Node &node) {
  Value value = node.operand(0);
  bool isFree = node.is(Op::Truncate) ? countSignBits(selector.dag, value) > 32
                                      : signBitIsZero(selector.dag, value);
  return isFree ? value : Value();
}

constexpr Pattern Patterns[] = {
    {required("rv-constant", "constant -> li"), {Op::Constant}, selectConstant},
    {required("rv-undef", "an undefined i32 -> 0"), {Op::Undef}, selectUndefined},
    {{"rv-immediate", "an operation with a constant of 12 bits -> addi and the like"},
     {Op::Add, Op::And, Op::Or, Op::Xor, Op::Shl, Op::Srl, Op::Sra},
     selectWithImmediate},
    {required("rv-arithmetic", "an operation on two registers -> add, addw and the like"),
     {Op::Add, Op::Sub, Op::Mul, Op::SDiv, Op::UDiv, Op::SRem, Op::URem, Op::And, Op::Or, Op::Xor,
      Op::Shl, Op::Srl, Op::Sra},
     selectWithRegisters},
    {required("rv-product", "mul_lohi -> mul and mulh"),
     {Op::UMulLoHi, Op::SMulLoHi},
     selectWholeProduct},
    {{"rv-free-resize", "a change of width that changes no bit -> nothing"},
     {Op::Truncate, Op::ZeroExtend},
     selectFreeResize},
    {required("rv-truncate", "truncate -> sext.w"), {Op::Truncate}, selectUnary<SEXT_W>},
    {required("rv-widen", "sign_extend, any_extend -> nothing"),
     {Op::SignExtend, Op::AnyExtend},
     selectOperand},
    {required("rv-zero-extend", "zero_extend -> two shifts"), {Op::ZeroExtend}, selectZeroExtend},
    {required("rv-sext-inreg", "sign_extend_inreg -> sext.w, or two shifts"),
     {Op::SignExtendInReg},
     selectSignExtendInReg},
};

} // namespace

void addIntegers(Target &target) {
  target.lowering->setAction({Op::Ctpop, Op::Ctlz, Op::Cttz, Op::Bswap, Op::Fshl, Op::Fshr,
                              Op::SMin, Op::SMax, Op::UMin, Op::UMax, Op::Abs, Op::UAddO, Op::USubO,
                              Op::AddCarry, Op::SubCarry},
                             {I32, I64}, Action::Expand);
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::riscv
