/// \file
/// Everything that generic code knows about a machine.
///
/// A target is mostly tables, with a few functions for what tables say badly. Each feature of a
/// target fills in its own share, so a target grows by a file and a call.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"
#include "dagwood/Support/Rule.h"
#include "dagwood/Target/CallingConvention.h"
#include "dagwood/Target/Platform.h"

#include <memory>
#include <string>

namespace dagwood {

struct Lowering;
namespace ir {
class Module;
}

/// A register class, with the instructions that move its values about.
struct RegisterClassInfo {
  const RegisterClass *registerClass = nullptr; ///< The class.
  const InstructionInfo *move = nullptr;        ///< Takes a definition and a use.
  const InstructionInfo *load = nullptr;        ///< Takes a definition and an address.
  const InstructionInfo *store = nullptr;       ///< Takes a use and an address.
};

/// A target's registers. None of the moves, loads and stores here changes the flags.
struct RegisterFile {
  std::span<const std::string_view> names; ///< By number, as dumps print them.
  /// By RegisterClass::id. For any two classes that share registers, there is one with just the
  /// shared registers and the wider of the two types.
  std::vector<RegisterClassInfo> classes;
  RegisterSet calleeSaved; ///< A function must leave these as it found them.
  Register stackPointer;   ///< In no class, though it may be an operand of any integer class.
  Register framePointer;   ///< Allocatable unless MachineFrame::needsFramePointer.
};

/// How a target builds and uses its frames.
struct FrameLowering {
  /// What the ABI reserves at the bottom of any frame, below the outgoing arguments.
  std::uint32_t linkageBytes = 0;
  /// What the stack pointer stays a multiple of, even in a function that calls nothing.
  std::uint32_t leafAlignment = 4;
  /// How much room the top of the frame needs for the saved registers and the return address.
  std::uint32_t (*savedBytes)(const MachineFunction &) = nullptr;
  /// Inserts the prologue at the start of the entry block.
  void (*insertPrologue)(MachineFunction &) = nullptr;
  /// Inserts an epilogue before an instruction that leaves the function.
  void (*insertEpilogue)(MachineFunction &, MachineBlock &, MachineInstruction &exit) = nullptr;
  /// Mends an instruction whose frame object has just become a register and an offset, if the
  /// offset is out of its reach. Null if every offset is in reach.
  void (*fitOffset)(MachineFunction &, MachineBlock &, MachineInstruction &) = nullptr;
  /// Inserts the directives of CodeGen/Unwind.h into a finished function's prologue and epilogues.
  void (*describeUnwinding)(MachineFunction &) = nullptr;
};

/// A target's own last improvements, to code with physical registers and a finished frame.
struct Peepholes {
  void (*run)(MachineFunction &, RuleGate &) = nullptr; ///< Null if the target has none.
  RuleList rules;                                       ///< What it can fire.
};

/// What generic code needs in order to rewrite branches.
struct BranchInfo {
  const InstructionInfo *jump = nullptr; ///< The unconditional branch.
  /// How many bytes a conditional branch reaches either way; 0 if the assembler sees to that.
  std::uint32_t conditionalReach = 0;
  std::uint32_t jumpReach = 0; ///< The same for #jump.
  /// Takes the operands of a conditional branch, and reaches as far as #jump.
  const InstructionInfo *longConditional = nullptr;
  std::uint32_t loopAlignment = 1;    ///< In bytes: where a hot loop had best start.
  std::uint32_t instructionBytes = 0; ///< The size of each line of assembly, if reach matters.
};

/// How a target spells its assembly.
struct AssemblySyntax {
  /// Appends operand \p index of an instruction, or the address that starts there, in the style
  /// that the row's template asks for ('\0' for none). Generic code prints blocks itself. Before
  /// allocation, registers may still be virtual and bases may be frame objects.
  void (*printOperand)(std::string &out, const MachineInstruction &, unsigned index,
                       char style) = nullptr;
  std::uint32_t functionAlignment = 4; ///< In bytes, unless a function asks for more.
};

/// A target's share in doing what attributes and module flags ask. Any of them may be null.
struct AttributeHooks {
  void (*beforeSelection)(MachineFunction &) = nullptr; ///< Sees a function with no code yet.
  void (*afterLayout)(MachineFunction &) = nullptr;     ///< Sees one whose blocks are in order.
  /// Appends what the linker should know about the module's code.
  void (*printNotes)(std::string &out, const ir::Module &) = nullptr;
};

/// One machine and its ABI. It is built once, and then only read.
struct Target : Platform {
  /// A target for \p platform that has no features yet.
  explicit Target(const Platform &platform = {}) : Platform(platform) {}

  RegisterFile registers;             ///< What values live in.
  CallingConvention convention;       ///< For C functions.
  CallingConvention fastConvention;   ///< For `fastcc` functions, which only this module calls.
  std::shared_ptr<Lowering> lowering; ///< How to legalize and select: see Lowering.h.
  FrameLowering frames;               ///< Prologues and epilogues.
  BranchInfo branches;                ///< Jumps and their reach.
  Peepholes peepholes;                ///< Last improvements.
  AttributeHooks attributes;          ///< Hardening and profiling.
  AssemblySyntax syntax;              ///< Operands as text.
};

} // namespace dagwood
