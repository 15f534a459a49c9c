/// \file
/// What X86's peepholes share: which instructions read which flags.
///
/// The flags never live from one block into another.
#pragma once

#include "Instructions.h"
#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/CodeGen/Machine/MachinePrinter.h"

namespace dagwood::x86 {

inline constexpr Rule RepeatedComparison = {"x86-repeated-comparison",
                                            "a comparison that was just made is not made again"};
inline constexpr Rule ReuseResultFlags = {"x86-reuse-flags",
                                          "an operation has already tested its own result"};

inline constexpr Rule RetestedBoolean = {"x86-retested-boolean",
                                         "set, and a test of its result -> the flags that it read"};

inline constexpr Rule NeedlessExtension = {
    "x86-64-needless-extension",
    "what has just written 32 bits of a register has cleared the rest"};
inline constexpr Rule ShortMask = {"x86-64-short-mask", "andq of a positive number -> andl"};

/// Makes the readers of \p test read the flags of \p operation, if that computed what it tests.
bool reuseResultFlags(const MachineInstruction &operation, const MachineInstruction &test,
                      RuleGate &gate);
void reuseFlags(MachineFunction &function, MachineBlock &block, RuleGate &gate);
void dropZeroExtensions(MachineBlock &block, RuleGate &gate);
void shortenMask(MachineInstruction &mask, RuleGate &gate);

/// The flags, as members of a set.
enum Flag : std::uint8_t {
  CarryFlag = 1,
  ZeroFlag = 2,
  SignFlag = 4,
  OverflowFlag = 8,
  ParityFlag = 16,
  AllFlags = 31,
};

constexpr unsigned flagsAsked(Cc cc) {
  constexpr unsigned ByPair[] = {OverflowFlag,
                                 CarryFlag,
                                 ZeroFlag,
                                 CarryFlag | ZeroFlag,
                                 SignFlag,
                                 ParityFlag,
                                 SignFlag | OverflowFlag,
                                 ZeroFlag | SignFlag | OverflowFlag};
  return ByPair[static_cast<unsigned>(cc) / 2];
}

inline bool readsFlags(const MachineInstruction &instruction) {
  return instruction.info->implicitUses.contains(EFLAGS);
}

inline bool writesFlags(const MachineInstruction &instruction) {
  return instruction.info->clobbers.contains(EFLAGS);
}

inline bool writes(const MachineInstruction &instruction, Register reg) {
  for (const MachineOperand &operand : instruction.operands)
    if (operand.isDef() && operand.reg == reg)
      return true;
  return instruction.info->clobbers.contains(reg);
}

/// The operand that holds the Cc of \p reader, or null if it reads the flags without one.
inline MachineOperand *conditionOf(const MachineInstruction &reader) {
  return reader.info->conditionAt < 0 ? nullptr : &reader.condition();
}

} // namespace dagwood::x86
