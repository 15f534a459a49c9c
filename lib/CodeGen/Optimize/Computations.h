/// \file
/// What the optional machine passes ask about instructions and virtual registers.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"

namespace dagwood {

/// Whether \p instruction does nothing but define virtual registers, so that it may go if they are
/// not read. It may load, and it may overwrite flags that nothing reads.
bool onlyDefines(const MachineInstruction &instruction);

/// Whether \p instruction gives one result that depends on its operands alone, and can run anywhere
/// that they are available and the flags are free.
bool isComputation(const MachineInstruction &instruction);

/// Whether \p a and \p b have the same row, and the same operands from number \p first on.
bool isSameFrom(const MachineInstruction &a, const MachineInstruction &b, unsigned first);

/// A hash that agrees with isSameFrom(). It does not depend on any address.
std::uint64_t hashFrom(const MachineInstruction &instruction, unsigned first);

/// Where a virtual register is defined, and how it is used.
struct RegisterFacts {
  MachineInstruction *definition = nullptr;
  MachineBlock *block = nullptr;
  unsigned useCount = 0; ///< How many operands read it.
  /// Some instruction reads it where it is. If none does, each use needs it in a register of its
  /// own, and computing it there may cost no more than the copy.
  bool isReadInPlace = false;
};

/// The facts about each virtual register of \p function, which is in SSA form, by index.
std::vector<RegisterFacts> findRegisterFacts(const MachineFunction &function);

/// Whether keeping the result of \p computation in a register would save nothing over repeating it.
bool isAsCheapAsItsCopies(const MachineInstruction &computation, const RegisterFacts &result);

/// Virtual registers that stand for others, until their uses are rewritten.
class Renaming {
public:
  explicit Renaming(const MachineFunction &function) : names(function.registerCount()) {}

  /// Says that \p to replaces \p from.
  void add(Register from, Register to) {
    names[from.index()] = to;
    isEmpty = false;
  }
  void apply(MachineInstruction &instruction) const; ///< Rewrites the uses in one instruction.
  void apply(MachineFunction &function) const;

private:
  std::vector<Register> names;
  bool isEmpty = true;
};

} // namespace dagwood
