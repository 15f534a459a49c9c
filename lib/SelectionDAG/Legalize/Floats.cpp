/// \file
/// Conversions between integers and floats, and the float operations that a target may lack.
#include "Steps.h"

namespace dagwood {
namespace {

Value floatConstant(SelectionDAG &dag, ValueType type, double number) {
  std::uint64_t bits = type == F64 ? std::bit_cast<std::uint64_t>(number)
                                   : std::bit_cast<std::uint32_t>(static_cast<float>(number));
  return dag.node(Op::FConstant, {type}, {}, bits);
}

/// A zero-extended value is never negative, so the signed conversion serves for both.
Value promoteIntToFloat(Legalizer &legalizer, Node &node) {
  Value value = node.operand(0);
  Value wide =
      node.is(Op::SIntToFp) ? legalizer.signPromoted(value) : legalizer.zeroPromoted(value);
  return legalizer.dag.get(Op::SIntToFp, node.type(), {wide});
}

/// As a signed number, a true i1 is -1.
Value promoteBoolToFloat(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.operand(0).type() != I1)
    return {};
  Value isTrue = dag.zeroResize(legalizer.zeroPromoted(node.operand(0)), dag.booleanType());
  Value ifTrue = floatConstant(dag, node.type(), node.is(Op::SIntToFp) ? -1 : 1);
  return dag.select(isTrue, ifTrue, floatConstant(dag, node.type(), 0));
}

/// Whatever fits the narrow type, signed or not, fits the wide one as a signed number.
Value promoteFloatToInt(Legalizer &legalizer, Node &node) {
  ValueType wide =
      node.bits() < Int.bits() ? Int : legalizer.dag.lowering().promotedType(node.type());
  return legalizer.promoteTo(node, legalizer.dag.get(Op::FpToSInt, wide, {node.operand(0)}));
}

constexpr LegalizeStep PromoteTable[] = {
    {required("promote-bool-to-fp", "an i1 converts to 0, and to 1 or -1"),
     {Op::SIntToFp, Op::UIntToFp},
     promoteBoolToFloat},
    {required("promote-int-to-fp", "extend the integer, and convert that"),
     {Op::SIntToFp, Op::UIntToFp},
     promoteIntToFloat},
    {required("promote-fp-to-int", "convert to a wider signed integer"),
     {Op::FpToSInt, Op::FpToUInt},
     promoteFloatToInt},
};

/// For an i32: from 2^31 up, take 2^31 off before converting and put it back afterwards. Both are
/// exact.
Value lowerFloatToUnsigned(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  ValueType type = node.type();
  if (!dag.lowering().isLegal(type))
    return {};
  std::uint64_t sign = signBit(type.bits());
  Value number = node.operand(0),
        bias = floatConstant(dag, number.type(), static_cast<double>(sign));
  Value large = dag.get(Op::FpToSInt, type, {dag.get(Op::FSub, number, bias)});
  large = dag.get(Op::Xor, large, static_cast<std::int64_t>(sign));
  Value small = dag.get(Op::FpToSInt, type, {number});
  return dag.select(dag.compare(Condition::FOGE, number, bias), large, small);
}

/// Converts x - 2^31 and adds 2^31 again. A double holds both exactly, so a float is rounded once.
Value lowerUnsignedToFloat(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  if (node.operand(0).type() != I32)
    return {};
  Value biased = dag.get(Op::SIntToFp, F64, {dag.get(Op::Xor, node.operand(0), INT32_MIN)});
  Value exact = dag.get(Op::FAdd, biased, floatConstant(dag, F64, 0x1p31));
  return node.type() == F64 ? exact : dag.get(Op::FpRound, F32, {exact});
}

/// The slot is this node's alone, so nothing else has to be ordered with the store and the load.
Value lowerBitcast(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value value = node.operand(0), slot = dag.stackTemporary(node.type());
  Value stored = dag.store(dag.entry(), value, slot, {value.type(), node.type().bytes()});
  return dag.load(stored, slot, {node.type(), node.type().bytes()});
}

Value lowerSignBit(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value bits = dag.get(Op::Bitcast, node.type().asInteger(), {node.operand(0)});
  auto sign = static_cast<std::int64_t>(signBit(bits.laneBits()));
  bits = node.is(Op::FNeg) ? dag.get(Op::Xor, bits, sign) : dag.get(Op::And, bits, ~sign);
  return dag.get(Op::Bitcast, node.type(), {bits});
}

Value lowerMultiplyAdd(Legalizer &legalizer, Node &node) {
  Value product = legalizer.dag.get(Op::FMul, node.operand(0), node.operand(1));
  return legalizer.dag.get(Op::FAdd, product, node.operand(2));
}

constexpr LegalizeStep LowerTable[] = {
    {required("lower-fp-to-uint", "convert as signed, with a bias from 2^31 up"),
     {Op::FpToUInt},
     lowerFloatToUnsigned},
    {required("lower-uint-to-fp", "convert as signed, with a bias of 2^31"),
     {Op::UIntToFp},
     lowerUnsignedToFloat},
    {required("lower-bitcast", "store as one type and load as the other"),
     {Op::Bitcast},
     lowerBitcast},
    {required("lower-sign-bit", "flip or clear the sign as an integer"),
     {Op::FNeg, Op::FAbs},
     lowerSignBit},
    {required("lower-fmuladd", "(fmuladd x, y, z) -> (fadd (fmul x, y), z)"),
     {Op::FMulAdd},
     lowerMultiplyAdd},
};

} // namespace

Steps promoteConversionSteps() { return PromoteTable; }

Steps lowerFloatSteps() { return LowerTable; }

} // namespace dagwood
