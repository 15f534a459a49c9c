/// \file
/// Loads, stores and in-register extensions of widths that no instruction has, such as i1 and i24.
#include "Pieces.h"
#include "Steps.h"

namespace dagwood {

Pieces splitAccess(SelectionDAG &dag, const Node &access, unsigned lowBits) {
  ValueType low = ValueType::integer(lowBits);
  ValueType high = ValueType::integer(access.memoryType().bits() - lowBits);
  std::int64_t lowOffset = dag.target().isBigEndian ? high.bytes() : 0;
  std::int64_t highOffset = dag.target().isBigEndian ? 0 : low.bytes();
  Value lowAddress = dag.offsetAddress(access.address(), lowOffset);
  return {lowAddress, dag.offsetAddress(access.address(), highOffset),
          access.access().part(low, lowOffset), access.access().part(high, highOffset)};
}

namespace {

MemoryAccess wholeBytesOf(const Node &access) {
  return access.access().part(ValueType::integer(8 * access.memoryType().bytes()), 0);
}

/// Loads whole bytes, and extends within the register. That also serves for a signed byte on a
/// target that can only load unsigned ones.
Value loadThenExtend(Legalizer &legalizer, Node &load) {
  SelectionDAG &dag = legalizer.dag;
  ValueType inMemory = load.memoryType();
  if (inMemory.bits() % 8 == 0 && inMemory != I8)
    return {};
  Node &bytes =
      dag.load(load.chain(), load.address(), wholeBytesOf(load), load.type(), Extension::Any);
  Value value = bytes;
  if (load.extension() == Extension::Sign)
    value = dag.inReg(Op::SignExtendInReg, value, inMemory);
  else if (load.extension() == Extension::Zero)
    value = dag.zeroExtendInReg(value, inMemory);
  return legalizer.combineTo(load, {value, bytes.result(1)});
}

Value storeWholeBytes(Legalizer &legalizer, Node &store) {
  SelectionDAG &dag = legalizer.dag;
  if (store.memoryType().bits() % 8 == 0)
    return {};
  Value value = dag.zeroExtendInReg(store.storedValue(), store.memoryType());
  return dag.store(store.chain(), value, store.address(), wholeBytesOf(store));
}

Value splitLoad(Legalizer &legalizer, Node &load) {
  SelectionDAG &dag = legalizer.dag;
  if (!dag.lowering().isLegal(load.type()))
    return {};
  unsigned cut = std::bit_floor(load.memoryType().bits() - 1);
  Pieces pieces = splitAccess(dag, load, cut);
  Node &low = dag.load(load.chain(), pieces.lowAddress, pieces.low, load.type(), Extension::Zero);
  Node &high =
      dag.load(load.chain(), pieces.highAddress, pieces.high, load.type(), load.extension());
  Value value = dag.get(Op::Or, low, dag.get(Op::Shl, high, cut));
  return legalizer.combineTo(load, {value, dag.tokenFactor({low.result(1), high.result(1)})});
}

Value splitStore(Legalizer &legalizer, Node &store) {
  SelectionDAG &dag = legalizer.dag;
  Value value = store.storedValue();
  if (!dag.lowering().isLegal(value.type()))
    return {};
  unsigned cut = std::bit_floor(store.memoryType().bits() - 1);
  Pieces pieces = splitAccess(dag, store, cut);
  return dag.tokenFactor(
      {dag.store(store.chain(), value, pieces.lowAddress, pieces.low),
       dag.store(store.chain(), dag.get(Op::Srl, value, cut), pieces.highAddress, pieces.high)});
}

/// (sext_inreg x, narrow) -> (sra (shl x, n), n)
Value lowerSignExtendInReg(Legalizer &legalizer, Node &node) {
  unsigned distance = node.bits() - node.narrowType().bits();
  return legalizer.dag.get(Op::Sra, legalizer.dag.get(Op::Shl, node.operand(0), distance),
                           distance);
}

constexpr LegalizeStep Table[] = {
    {required("load-then-extend", "load whole bytes, and extend in the register"),
     {Op::Load},
     loadThenExtend},
    {required("store-whole-bytes", "fill the last byte out with zeros"),
     {Op::Store},
     storeWholeBytes},
    {required("split-load", "three bytes are loaded as two and one"), {Op::Load}, splitLoad},
    {required("split-store", "three bytes are stored as two and one"), {Op::Store}, splitStore},
    {required("lower-sext-inreg", "(sext_inreg x) -> (sra (shl x, n), n)"),
     {Op::SignExtendInReg},
     lowerSignExtendInReg},
};

} // namespace

Steps lowerMemorySteps() { return Table; }

} // namespace dagwood
