/// \file
/// Patterns for extending loads, truncating stores and sign extension within a register.

#include "Narrow.h"

#include "Patterns.h"

namespace dagwood::ppc {
namespace {

Value selectNarrowLoad(Selector &selector, Node &node) {
  bool isSigned = node.extension() == Extension::Sign;
  if (node.memoryType() == I16)
    return selectAccessAs(selector, node, isSigned ? LHA : LHZ);
  return node.memoryType() == I8 && !isSigned ? selectAccessAs(selector, node, LBZ) : Value();
}

Value selectNarrowStore(Selector &selector, Node &node) {
  if (node.memoryType() == I16)
    return selectAccessAs(selector, node, STH);
  return node.memoryType() == I8 ? selectAccessAs(selector, node, STB) : Value();
}

Value selectSignExtendInReg(Selector &selector, Node &node) {
  if (node.narrowType() == I8)
    return selectUnary<EXTSB>(selector, node);
  if (node.narrowType() == I16)
    return selectUnary<EXTSH>(selector, node);
  MachineOperand amount = immediate(32 - node.narrowType().bits());
  return selector.emit(SRAWI, {selector.emit(SLWI, {node.operand(0), amount}), amount});
}

constexpr Pattern Patterns[] = {
    {required("ppc-narrow-load", "an extending load -> lbz, lhz, lha"),
     {Op::Load},
     selectNarrowLoad},
    {required("ppc-narrow-store", "a truncating store -> stb, sth"),
     {Op::Store},
     selectNarrowStore},
    {required("ppc-sign-extend", "sign_extend_inreg -> extsb, extsh, or two shifts"),
     {Op::SignExtendInReg},
     selectSignExtendInReg},
};

} // namespace

void addNarrowIntegers(Target &target) {
  target.lowering->loadsSignedBytes = false;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::ppc
