/// \file
/// Everything that generic code knows about a machine.
///
/// A target is mostly tables, with a few functions for what tables say badly. Each feature of a
/// target fills in its own share, so a target grows by a file and a call.
#pragma once

#include "dagwood/Support/Rule.h"
#include "dagwood/Target/CallingConvention.h"
#include "dagwood/Target/InstructionInfo.h"
#include "dagwood/Target/Platform.h"

#include <memory>
#include <string>

namespace dagwood {

class FrameWriter;
class MachineBlock;
class MachineFunction;
struct Lowering;
struct MachineInstruction;

namespace ir {
class Module;
struct Function;
struct Instruction;
} // namespace ir

/// Every ABI here keeps the stack pointer a multiple of this at every call.
inline constexpr std::uint32_t StackAlignment = 16;

/// A register class, with the instructions that move its values about.
struct RegisterClassInfo {
  const RegisterClass *registerClass = nullptr;
  const InstructionInfo *move = nullptr;  ///< Takes a definition and a use.
  const InstructionInfo *load = nullptr;  ///< Takes a definition and an address.
  const InstructionInfo *store = nullptr; ///< Takes a use and an address.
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

  unsigned wordClassId = 0; ///< Of the class that holds a pointer.

  const RegisterClass &wordClass() const { return *classes[wordClassId].registerClass; }
  /// The class that a row means by \p named. Two modes of a machine share their rows, and each has
  /// its own registers under the same id.
  const RegisterClass &actual(const RegisterClass &named) const {
    return *classes[named.id].registerClass;
  }
};

struct FrameLowering {
  /// What the ABI reserves at the bottom of any frame, below the outgoing arguments.
  std::uint32_t linkageBytes = 0;
  /// What the stack pointer stays a multiple of, even in a function that calls nothing.
  std::uint32_t leafAlignment = StackAlignment;
  /// How much room the top of the frame needs for the saved registers and the return address.
  std::uint32_t (*savedBytes)(const MachineFunction &) = nullptr;
  void (*writePrologue)(FrameWriter &) = nullptr;
  void (*writeEpilogue)(FrameWriter &) = nullptr;
  /// Mends an instruction whose frame object has just become a register and an offset, if the
  /// offset is out of its reach. Null if every offset is in reach.
  void (*fitOffset)(MachineFunction &, MachineBlock &, MachineInstruction &) = nullptr;
  /// Notes for the unwinder what a call does to the stack pointer. The writer stands just after it.
  /// Null if no call does anything.
  void (*describeCall)(FrameWriter &, MachineInstruction &call) = nullptr;
};

/// A target's own rewrites of a whole \p Function.
template <class Function>
struct TargetPass {
  void (*run)(Function &, RuleGate &) = nullptr; ///< Null if the target has none.
  RuleList rules;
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
  /// The profiler that #afterLayout calls before the prologue. Any other is called from the IR.
  std::string_view earlyProfiler = {};
};

/// What position-independent code needs on a machine whose addresses cannot start from the program
/// counter. They start from the global offset table instead.
struct OffsetTableInfo {
  const InstructionInfo *find = nullptr; ///< Gives the table's address.
  bool findingIsACall = false;           ///< It overwrites the return address.
  Register forCalls = {}; ///< Where the procedure linkage table expects that address.
};

/// One machine and its ABI. It is built once, and then only read.
struct Target : Platform {
  /// A target for \p platform that has no features yet.
  explicit Target(const Platform &platform);

  /// The type of a pointer, and the widest integer that one register holds.
  ValueType wordType() const { return ValueType::integer(wordBits); }
  std::uint32_t wordBytes() const { return wordBits / 8; }

  RegisterFile registers;
  CallingConvention convention;       ///< For C functions.
  CallingConvention fastConvention;   ///< For `fastcc` functions, which only this module calls.
  std::shared_ptr<Lowering> lowering; ///< How to legalize and select: see Lowering.h.
  FrameLowering frames;
  BranchInfo branches;
  OffsetTableInfo offsetTable;
  /// Last improvements, to code with physical registers and a finished frame.
  TargetPass<MachineFunction> peepholes;
  /// If \p test only tests the result of \p operation, makes its readers read the flags that the
  /// operation leaves, and returns true. The caller then removes the test. May be null.
  bool (*takeOverFlags)(const MachineInstruction &operation, const MachineInstruction &test,
                        RuleGate &) = nullptr;
  /// Mends the places where clang's IR departs from the system's ABI.
  TargetPass<ir::Function> corrections;
  /// Whether a row of its BuilderHooks takes an instruction, which then needs no expansion.
  bool (*buildsItself)(const Target &, const ir::Instruction &) = nullptr;
  /// An address may be base + index * (1, 2, 4 or 8) + offset. If not, it is base + offset or
  /// base + index.
  bool scalesIndex = false;
  AttributeHooks attributes; ///< Hardening and profiling.
  AssemblySyntax syntax;
};

} // namespace dagwood
