/// \file
/// PromoteOp: doing narrow arithmetic in a wider register.
///
/// The high bits of a promoted value may be anything. A step whose result would depend on them
/// first clears them, or fills them with the sign; the combiner later drops what was not needed.
#include "Steps.h"

namespace dagwood {

Value Legalizer::widen(Op extension, Value value) {
  if (!isTooNarrow(value.type()))
    return widensLegalTypes && value.bits() < Int.bits() ? dag.resize(extension, value, Int)
                                                         : value;
  ValueType wide = dag.lowering().promotedType(value.type());
  if (value.isConstant())
    return dag.resize(extension, value, wide);
  if (value.is(Op::Undef))
    return extension == Op::AnyExtend ? dag.undef(wide) : dag.constant(wide, 0);
  Value promotion = value.operand(0);
  if (extension == Op::SignExtend)
    return dag.inReg(Op::SignExtendInReg, promotion, value.type());
  return extension == Op::ZeroExtend ? dag.zeroExtendInReg(promotion, value.type()) : promotion;
}

// A small negative constant stays small when it is sign-extended, and so fits an instruction.
Value Legalizer::promoted(Value value) {
  return widen(value.isConstant() && value.type() != I1 ? Op::SignExtend : Op::AnyExtend, value);
}

Value Legalizer::zeroPromoted(Value value) { return widen(Op::ZeroExtend, value); }

Value Legalizer::signPromoted(Value value) { return widen(Op::SignExtend, value); }

Value Legalizer::promoteTo(Node &node, Value wide) {
  replace(node, dag.anyResize(wide, node.type()));
  return node;
}

namespace {

ValueType promotedResultType(Legalizer &legalizer, const Node &node) {
  return legalizer.dag.lowering().promotedType(node.type());
}

/// A mask is best left without high bits, so that it clears the high bits of the result.
Value promoteLogic(Legalizer &legalizer, Node &node) {
  auto operand = [&](Value value) {
    return value.isConstant() && !value.isConstant(-1) ? legalizer.zeroPromoted(value)
                                                       : legalizer.promoted(value);
  };
  Value x = operand(node.operand(0));
  return legalizer.promoteTo(node, legalizer.dag.get(node.op(), x, operand(node.operand(1))));
}

Value promoteShift(Legalizer &legalizer, Node &node) {
  Value value = node.operand(0);
  Value wide = node.is(Op::Shl)   ? legalizer.promoted(value)
               : node.is(Op::Srl) ? legalizer.zeroPromoted(value)
                                  : legalizer.signPromoted(value);
  return legalizer.promoteTo(node, legalizer.dag.get(node.op(), wide, node.operand(1)));
}

Value promoteCompare(Legalizer &legalizer, Node &node) {
  auto widen = isSigned(node.condition()) ? &Legalizer::signPromoted : &Legalizer::zeroPromoted;
  Value left = (legalizer.*widen)(node.operand(0));
  return legalizer.dag.compare(node.condition(), left, (legalizer.*widen)(node.operand(1)));
}

Value promoteSelect(Legalizer &legalizer, Node &node) {
  Value ifTrue = legalizer.promoted(node.operand(1));
  Value ifFalse = legalizer.promoted(node.operand(2));
  return legalizer.promoteTo(node, legalizer.dag.select(node.operand(0), ifTrue, ifFalse));
}

/// Extensions and truncations, whichever end is too narrow.
Value promoteResize(Legalizer &legalizer, Node &node) {
  Value value = node.operand(0);
  Value wide = node.is(Op::ZeroExtend)   ? legalizer.zeroPromoted(value)
               : node.is(Op::SignExtend) ? legalizer.signPromoted(value)
                                         : legalizer.promoted(value);
  return legalizer.promoteTo(
      node, legalizer.dag.resize(node.op(), wide, promotedResultType(legalizer, node)));
}

Value promoteInReg(Legalizer &legalizer, Node &node) {
  Value wide = legalizer.promoted(node.operand(0));
  return legalizer.promoteTo(node, legalizer.dag.inReg(node.op(), wide, node.narrowType()));
}

Value widenLoad(Legalizer &legalizer, Node &load, Extension extension) {
  Node &wide = legalizer.dag.load(load.chain(), load.address(), load.access(),
                                  promotedResultType(legalizer, load), extension);
  legalizer.replace(load.result(1), wide.result(1));
  return legalizer.promoteTo(load, wide);
}

Value promoteLoad(Legalizer &legalizer, Node &load) {
  return load.extension() == Extension::None ? widenLoad(legalizer, load, Extension::Any) : Value();
}

/// Extending all the way to the wide type gives the right bits in the narrow one on the way.
Value promoteExtendingLoad(Legalizer &legalizer, Node &load) {
  return widenLoad(legalizer, load, load.extension());
}

Value promoteStore(Legalizer &legalizer, Node &store) {
  return legalizer.dag.store(store.chain(), legalizer.promoted(store.storedValue()),
                             store.address(), store.access());
}

constexpr LegalizeStep Table[] = {
    {required("promote-arithmetic", "the low bits of a sum or product need only the low bits"),
     {Op::Add, Op::Sub, Op::Mul},
     promoteOperands<&Legalizer::promoted>},
    {required("promote-logic", "bitwise logic works at any width"),
     {Op::And, Op::Or, Op::Xor},
     promoteLogic},
    {required("promote-unsigned-division", "zero-extend both operands"),
     {Op::UDiv, Op::URem},
     promoteOperands<&Legalizer::zeroPromoted>},
    {required("promote-signed-division", "sign-extend both operands"),
     {Op::SDiv, Op::SRem},
     promoteOperands<&Legalizer::signPromoted>},
    {required("promote-shift", "a right shift first sets the bits that it shifts in"),
     {Op::Shl, Op::Srl, Op::Sra},
     promoteShift},
    {required("promote-setcc", "extend both operands as the condition reads them"),
     {Op::SetCC},
     promoteCompare},
    {required("promote-select", "select between the wide values"), {Op::Select}, promoteSelect},
    {required("promote-resize", "an extension happens within the register"),
     {Op::Truncate, Op::ZeroExtend, Op::SignExtend, Op::AnyExtend},
     promoteResize},
    {required("promote-sext-inreg", "extend within the wide value"),
     {Op::SignExtendInReg},
     promoteInReg},
    {required("promote-load", "a narrow load is an extending load"), {Op::Load}, promoteLoad},
    {required("promote-extload", "an extending load to a narrow type extends further", 23715),
     {Op::Load},
     promoteExtendingLoad},
    {required("promote-store", "a narrow store is a truncating store"), {Op::Store}, promoteStore},
};

} // namespace

Steps promoteSteps() { return Table; }

} // namespace dagwood
