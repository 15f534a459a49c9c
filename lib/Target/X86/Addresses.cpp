/// \file
/// Matching X86's addressing mode: base + index * scale + symbol + offset.
///
/// An address is a sum, so the matcher walks a tree of additions and gives each term a field. It
/// looks only a few levels down, and a subtree that does not fit goes whole into a register.

#include "Patterns.h"
#include "dagwood/SelectionDAG/Calls.h"
#include "dagwood/SelectionDAG/KnownBits.h"
#include "dagwood/SelectionDAG/OffsetTable.h"

namespace dagwood::x86 {
namespace {

constexpr unsigned MaxDepth = 4;

/// The fields that the terms so far have taken.
struct Terms {
  Value base = {};
  Value index = {};
  unsigned scale = 1;
  const Symbol *symbol = nullptr;
  Reach reach = Reach::Relative; ///< The farthest kind of symbol that may be a term.
  std::int64_t offset = 0;
};

/// The machine cannot encode the stack pointer as an index, and a frame object will become that.
bool mustBeBase(Value value) { return value.is(Op::FrameIndex) || value.is(Op::StackPointer); }

/// Whether \p value is the sum of its operands, as an `or` is if it sets only bits that were clear.
bool isSum(const SelectionDAG &dag, Value value) {
  if (value.is(Op::Or) && value.operand(1).isConstant())
    return maskedValueIsZero(dag, value.operand(0), value.operand(1).constant());
  return value.is(Op::Add);
}

/// Takes \p factor times \p bytes, which are part of \p sum. 32-bit sums wrap as a displacement
/// does. In wider ones, a symbol or a frame object has yet to add its own share.
bool addOffset(Terms &terms, Value sum, std::uint64_t bytes, std::uint64_t factor = 1) {
  terms.offset = signExtend(terms.offset + bytes * factor, sum.bits());
  return sum.type() != I64 || fitsSigned(terms.offset, SymbolOffsetBits);
}

bool addRegister(Terms &terms, Value value) {
  if (!terms.base) {
    terms.base = value;
    return true;
  }
  if (terms.index || (mustBeBase(value) && mustBeBase(terms.base)))
    return false;
  terms.index = mustBeBase(value) ? std::exchange(terms.base, value) : value;
  return true;
}

/// Takes \p value * \p factor. The factors 3, 5 and 9 use the base as well as the index.
bool addScaled(const SelectionDAG &dag, Terms &terms, Value value, std::uint64_t factor) {
  bool needsBase = factor == 3 || factor == 5 || factor == 9;
  bool fits = needsBase ? !terms.base : factor == 2 || factor == 4 || factor == 8;
  if (!fits || terms.index)
    return false;
  if (isSum(dag, value) && value.operand(1).isConstant()) {
    if (!addOffset(terms, value, value.operand(1).constant(), factor))
      return false;
    value = value.operand(0);
  }
  terms.index = value;
  terms.scale = needsBase ? factor - 1 : factor;
  if (needsBase)
    terms.base = value;
  return !mustBeBase(value);
}

bool addTerm(const SelectionDAG &dag, Terms &terms, Value value, unsigned depth);

/// Takes \p value by looking inside it. If this fails, \p terms may be half filled.
bool addParts(const SelectionDAG &dag, Terms &terms, Value value, unsigned depth) {
  if (value.isConstant())
    return addOffset(terms, value, value.constant());
  if (value.is(Op::GlobalAddress) && !terms.symbol && value->symbol().reach <= terms.reach) {
    terms.symbol = &value->symbol();
    return addOffset(terms, value, value->offset());
  }
  if (value.is(Op::Shl) && value.operand(1).isConstant() && value.operand(1).constant() <= 3)
    return addScaled(dag, terms, value.operand(0), 1U << value.operand(1).constant());
  if (value.is(Op::Mul) && value.operand(1).isConstant())
    return addScaled(dag, terms, value.operand(0), value.operand(1).constant());
  if (depth == MaxDepth || !isSum(dag, value))
    return false;
  // The operand that goes first may take more than its share, so each gets a turn.
  const Terms before = terms;
  for (unsigned first : {0, 1}) {
    if (addTerm(dag, terms, value.operand(first), depth + 1) &&
        addTerm(dag, terms, value.operand(1 - first), depth + 1))
      return true;
    terms = before;
  }
  return addRegister(terms, value.operand(0)) && addRegister(terms, value.operand(1));
}

bool addTerm(const SelectionDAG &dag, Terms &terms, Value value, unsigned depth) {
  const Terms before = terms;
  if (addParts(dag, terms, value, depth))
    return true;
  terms = before;
  return addRegister(terms, value);
}

} // namespace

Address symbolAddress(const SelectionDAG &dag, const Symbol &symbol, std::int64_t offset) {
  MachineOperand base = symbol.reach == Reach::Absolute || dag.target().addressesFromCounter
                            ? MachineOperand::none()
                            : MachineOperand::use(tableAddress(dag.function()));
  return {base, Value(), MachineOperand::address(symbol, offset)};
}

Address matchAddress(const SelectionDAG &dag, Value value) {
  Terms terms;
  addTerm(dag, terms, value, 0);
  // A Relative symbol takes the base as well, and %rip allows no index. If that leaves no room, the
  // symbol goes into a register.
  if (terms.symbol && terms.symbol->reach == Reach::Relative) {
    bool isAlone = !terms.base && !terms.index;
    bool hasRoom = !terms.base || (!terms.index && !mustBeBase(terms.base));
    if (dag.target().addressesFromCounter ? isAlone : hasRoom) {
      Address address = symbolAddress(dag, *terms.symbol, terms.offset);
      address.index = terms.base ? Input(terms.base) : Input(terms.index, terms.scale);
      return address;
    }
    terms = {.reach = Reach::Absolute};
    addTerm(dag, terms, value, 0);
  }
  // An index with no base takes four bytes of displacement, even for zero.
  if (!terms.base && terms.scale == 2) {
    terms.base = terms.index;
    terms.scale = 1;
  }
  bool isInFrame = terms.base && terms.base.is(Op::FrameIndex);
  return {isInFrame ? Input(MachineOperand::frame(terms.base->frameIndex())) : Input(terms.base),
          Input(terms.index, terms.scale),
          terms.symbol ? MachineOperand::address(*terms.symbol, terms.offset)
                       : immediate(terms.offset)};
}

} // namespace dagwood::x86
