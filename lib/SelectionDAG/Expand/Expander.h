/// \file
/// The fragments of the table of expansions, and the tools that they share.
#pragma once

#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::ir {

/// Inserts instructions before the one that is being expanded. They are expanded in their turn.
class Expander : public Builder {
public:
  using Builder::Builder;

  /// A call of the C function \p name.
  Value *callLibrary(std::string_view name, const Type *result, List<Value *> arguments);
  /// A call of an intrinsic that is overloaded on the type of its first argument, or of its result.
  Value *call(std::string_view intrinsic, const Type *result, List<Value *> arguments);
  /// The address of a new stack slot that holds \p value.
  Value *spill(Value *value);
  /// What the stack slot \p slot holds.
  Value *reload(Value *slot);
  /// The struct of \p type whose members are \p first and \p second.
  Value *pair(const Type *type, Value *first, Value *second);
  /// Member \p index of \p aggregate.
  Value *member(Value *aggregate, std::uint32_t index);
  /// \p number as a value of the floating-point \p type.
  Value *real(const Type *type, double number);
  /// Whether the sign bit of the floating-point \p number is set.
  Value *isNegative(Value *number);

  /// Moves what follows \p last to a new block, which the caller must branch to. Phis go on naming
  /// the old block until the whole function is done.
  Block &splitAfter(Instruction &last);
  /// A new block, which will be placed before those added so far.
  Block &addBlock();

  std::vector<Block *> added; ///< While one block is expanded; the last in the layout is first.
};

/// How to spell out one kind of instruction, or one intrinsic.
struct Expansion {
  /// Returns the value that replaces the instruction, or the instruction itself if it stays.
  using Expand = Value *(*)(Expander &, Instruction &);

  constexpr Expansion(Opcode opcode, Expand expand, BuildRow::Applies applies = nullptr)
      : opcode(opcode), expand(expand), applies(applies) {}
  constexpr Expansion(std::string_view intrinsic, Expand expand,
                      BuildRow::Applies applies = nullptr)
      : intrinsic(intrinsic), expand(expand), applies(applies) {}

  Opcode opcode = Opcode::Call;
  std::string_view intrinsic;
  Expand expand;
  BuildRow::Applies applies;
};

using Expansions = std::span<const Expansion>;

Expansions atomicExpansions();
Expansions longDoubleExpansions();
Expansions mathExpansions();
Expansions callExpansions();

/// Makes a function that callers may enter with a misaligned stack align it for itself.
void realignStack(Expander &expander);

/// Whether \p instruction is a `__builtin_setjmp`.
bool isLanding(const Instruction &instruction);
/// Keeps the frame of a function with landings alive, for as long as a callee may jump back to it.
void prepareLandings(Function &function);

} // namespace dagwood::ir
