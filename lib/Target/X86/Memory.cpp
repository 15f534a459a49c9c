/// \file
/// Patterns that move integers about: constants, loads, stores, extensions and truncations.
///
/// A load is always an instruction of its own here. Folding it into its user is left until the
/// instructions are in order, when it is plain to see that no store comes between.

#include "Patterns.h"

namespace dagwood::x86 {
namespace {

const Convert &extensionFrom(ValueType narrow, bool isSigned) {
  if (narrow == I8)
    return isSigned ? MOVSX8 : MOVZX8;
  return isSigned ? MOVSX16 : MOVZX16;
}

Value selectImmediate(Selector &selector, Node &node) {
  return selector.emit(MOV[node.type()].ri, {immediate(node)});
}

Value selectFrameAddress(Selector &selector, Node &node) {
  auto [base, index, displacement] = matchAddress(selector.dag, node);
  return selector.emit(LEA[node.type()], {base, index, displacement});
}

Value selectLoad(Selector &selector, Node &load) {
  const Row &row = load.extension() == Extension::None
                       ? MOV[load.type()].rm
                       : extensionFrom(load.memoryType(), load.extension() == Extension::Sign).rm;
  return selectAccessAs(selector, load, row, matchAddress(selector.dag, load.address()));
}

Value selectStore(Selector &selector, Node &store) {
  auto [base, index, displacement] = matchAddress(selector.dag, store.address());
  const Move &move = MOV[store.memoryType()];
  Value value = store.storedValue();
  if (!isImmediate(value) || (!value.isConstant() && store.memoryType() != I32))
    return selector.selectAs(store, move.mr, {value, base, index, displacement});
  MachineOperand stored = immediate(value);
  stored.setValue(signExtend(stored.value(), store.memoryType().bits()));
  return selector.selectAs(store, move.mi, {stored, base, index, displacement});
}

Value selectExtension(Selector &selector, Node &node) {
  Value narrow = node.operand(0);
  return selector.emit(extensionFrom(narrow.type(), node.is(Op::SignExtend)).rr, {narrow});
}

Value selectExtensionInRegister(Selector &selector, Node &node) {
  return selector.emit(extensionFrom(node.narrowType(), true).rr, {node.operand(0)});
}

constexpr Pattern Patterns[] = {
    {required("x86-immediate", "a constant or a symbol -> mov"),
     {Op::Constant, Op::GlobalAddress},
     selectImmediate},
    {required("x86-frame-address", "(frame_index) -> lea"), {Op::FrameIndex}, selectFrameAddress},
    {required("x86-load", "(load) -> mov, movzx or movsx"), {Op::Load}, selectLoad},
    {required("x86-store", "(store) -> mov"), {Op::Store}, selectStore},
    {required("x86-extend", "an extension -> movzx or movsx"),
     {Op::ZeroExtend, Op::SignExtend},
     selectExtension},
    {required("x86-extend-inreg", "(sign_extend_inreg x) -> movsx"),
     {Op::SignExtendInReg},
     selectExtensionInRegister},
    {required("x86-same-register", "a truncation or an any_extend -> its operand"),
     {Op::Truncate, Op::AnyExtend},
     selectOperand},
};

} // namespace

void addMemory(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::x86
