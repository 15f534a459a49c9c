/// \file
/// What X86's patterns share: immediates, addresses and the flags.
#pragma once

#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::x86 {

/// The low 32 bits of \p number, so that the same bits always print the same.
inline MachineOperand immediate(std::int64_t number) {
  return MachineOperand::immediate(signExtend(number, 32));
}

/// Whether an instruction can hold \p value itself: 32 bits, which it sign-extends, or the address
/// of a symbol.
inline bool isImmediate(Value value) {
  return (value.isConstant() && fitsSigned(value.signedConstant(), 32)) ||
         (value.is(Op::GlobalAddress) && value->symbol().reach == Reach::Absolute);
}
inline MachineOperand immediate(Value value) {
  return value.isConstant() ? immediate(value.signedConstant())
                            : MachineOperand::address(value->symbol(), value->offset());
}

/// The form of \p family whose last operand can be \p value.
template <class Family>
const Row &formFor(const Family &family, Value value) {
  return isImmediate(value) ? family.ri : family.rr;
}
/// \p value, as the last operand of the form that formFor() chose.
inline Input operandFor(Value value) {
  return isImmediate(value) ? Input(immediate(value)) : Input(value);
}

/// The address that takes in as much of the computation of \p value as it can.
Address matchAddress(const SelectionDAG &dag, Value value);

/// The address \p offset bytes past \p symbol, or that of its slot if it is Indirect.
Address symbolAddress(const SelectionDAG &dag, const Symbol &symbol, std::int64_t offset = 0);

/// An instruction that has set the flags, and what to ask of them.
struct Flags {
  Value glue; ///< For the instruction that reads them.
  Cc cc;      ///< Holds just when the boolean is 1.
};

/// A boolean, or its opposite.
struct Boolean {
  Value value;
  bool isInverted;
};

/// What \p reader, a select or a conditional branch, depends on. A comparison is its own reader.
Boolean booleanReadBy(Node &reader);

/// Selects \p reader, given \p flags that stand for the value of booleanReadBy().
Value selectReader(Selector &selector, Node &reader, Flags flags);

/// \p amount, without the extensions and masks that a shift of a \p type cannot notice.
Value bareAmount(Value amount, ValueType type = I32);

} // namespace dagwood::x86
