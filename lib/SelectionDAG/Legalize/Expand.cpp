/// \file
/// ExpandOp: a wide value as two halves. This file moves them about; others compute with them.
#include "Pieces.h"
#include "Steps.h"

namespace dagwood {

Halves Legalizer::expanded(Value value) {
  ValueType half = value.type().half();
  if (value.is(Op::Undef))
    return {dag.undef(half), dag.undef(half)};
  if (value.isConstant())
    return {dag.constant(half, value.signedConstant()),
            dag.constant(half, value.signedConstant() >> half.bits())};
  return {value.operand(0), value.operand(1)};
}

Value Legalizer::expandTo(Node &node, Halves halves) {
  replace(node, dag.pair(halves.low, halves.high));
  return node;
}

namespace {

/// The high half that extends \p low.
Value highHalfFor(SelectionDAG &dag, Extension extension, Value low) {
  if (extension == Extension::Sign)
    return dag.get(Op::Sra, low, low.bits() - 1);
  return extension == Extension::Zero ? dag.constant(low.type(), 0) : dag.undef(low.type());
}

Value expandExtend(Legalizer &legalizer, Node &node) {
  Extension extension = node.is(Op::SignExtend)   ? Extension::Sign
                        : node.is(Op::ZeroExtend) ? Extension::Zero
                                                  : Extension::Any;
  Value low = legalizer.dag.resize(node.op(), node.operand(0), node.type().half());
  return legalizer.expandTo(node, {low, highHalfFor(legalizer.dag, extension, low)});
}

Value expandTruncate(Legalizer &legalizer, Node &node) {
  return legalizer.dag.anyResize(legalizer.expanded(node.operand(0)).low, node.type());
}

Value expandSignExtendInReg(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = legalizer.expanded(node.operand(0));
  unsigned bits = node.narrowType().bits();
  if (bits > low.bits())
    return legalizer.expandTo(
        node, {low, dag.inReg(node.op(), high, ValueType::integer(bits - low.bits()))});
  low = dag.inReg(node.op(), low, node.narrowType());
  return legalizer.expandTo(node, {low, highHalfFor(dag, Extension::Sign, low)});
}

Value expandLogic(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Halves x = legalizer.expanded(node.operand(0)), y = legalizer.expanded(node.operand(1));
  return legalizer.expandTo(node,
                            {dag.get(node.op(), x.low, y.low), dag.get(node.op(), x.high, y.high)});
}

Value expandSelect(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value condition = node.operand(0);
  Halves x = legalizer.expanded(node.operand(1)), y = legalizer.expanded(node.operand(2));
  return legalizer.expandTo(
      node, {dag.select(condition, x.low, y.low), dag.select(condition, x.high, y.high)});
}

/// All that is in memory fits the low half, and the high half is its sign, zero, or anything.
Value expandExtendingLoad(Legalizer &legalizer, Node &load) {
  ValueType half = load.type().half();
  if (load.memoryType().bits() > half.bits())
    return {};
  Node &low =
      legalizer.dag.load(load.chain(), load.address(), load.access(), half, load.extension());
  legalizer.replace(load.result(1), low.result(1));
  return legalizer.expandTo(load, {low, highHalfFor(legalizer.dag, load.extension(), low)});
}

Value expandLoad(Legalizer &legalizer, Node &load) {
  SelectionDAG &dag = legalizer.dag;
  ValueType half = load.type().half();
  if (load.memoryType().bits() % 8 != 0)
    return {};
  Pieces pieces = splitAccess(dag, load, half.bits());
  Node &low = dag.load(load.chain(), pieces.lowAddress, pieces.low);
  Node &high = dag.load(load.chain(), pieces.highAddress, pieces.high, half, load.extension());
  legalizer.replace(load.result(1), dag.tokenFactor({low.result(1), high.result(1)}));
  return legalizer.expandTo(load, {low, high});
}

Value expandStore(Legalizer &legalizer, Node &store) {
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = legalizer.expanded(store.storedValue());
  if (store.memoryType().bits() <= low.bits())
    return dag.store(store.chain(), low, store.address(), store.access());
  if (store.memoryType().bits() % 8 != 0)
    return {};
  Pieces pieces = splitAccess(dag, store, low.bits());
  return dag.tokenFactor({dag.store(store.chain(), low, pieces.lowAddress, pieces.low),
                          dag.store(store.chain(), high, pieces.highAddress, pieces.high)});
}

constexpr LegalizeStep Table[] = {
    {required("expand-extend", "the high half is the sign, zero, or anything"),
     {Op::ZeroExtend, Op::SignExtend, Op::AnyExtend},
     expandExtend},
    {required("expand-truncate", "truncate the low half"), {Op::Truncate}, expandTruncate},
    {required("expand-sext-inreg", "extend within the half that holds the sign"),
     {Op::SignExtendInReg},
     expandSignExtendInReg},
    {required("expand-logic", "bitwise logic works on each half alone"),
     {Op::And, Op::Or, Op::Xor},
     expandLogic},
    {required("expand-select", "select each half"), {Op::Select}, expandSelect},
    {required("expand-extload", "load the low half, and make the high half from it", 23711),
     {Op::Load},
     expandExtendingLoad},
    {required("expand-load", "load each half, in the target's byte order"), {Op::Load}, expandLoad},
    {required("expand-store", "store each half, in the target's byte order"),
     {Op::Store},
     expandStore},
};

} // namespace

Steps expandSteps() { return Table; }

} // namespace dagwood
