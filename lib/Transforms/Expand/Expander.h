/// \file
/// The fragments of the table of expansions, and the tools that they share.
#pragma once

#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Queries.h"
#include "dagwood/Support/List.h"
#include "dagwood/Support/Rule.h"

namespace dagwood::ir {

/// Inserts instructions before the one that is being expanded. They are expanded in their turn.
class Expander : public Builder {
public:
  Expander(Function &function, RuleGate &gate) : Builder(function), gate(gate) {}

  /// The address of \p name, which another module defines.
  Global &external(std::string_view name, GlobalKind kind, const Type *type);
  Value *callLibrary(std::string_view name, const Type *result, List<Value *> arguments);
  /// A call of an intrinsic that is overloaded on the type of its first argument, or of its result.
  Value *call(std::string_view intrinsic, const Type *result, List<Value *> arguments);
  Value *loadVolatile(const Type *type, Value *address, std::uint32_t alignment);
  /// The address of a new stack slot that holds \p value.
  Value *spill(Value *value);
  /// What the stack slot \p slot holds.
  Value *reload(Value *slot);
  /// The struct of \p type whose members are \p first and \p second.
  Value *pair(const Type *type, Value *first, Value *second);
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

  RuleGate &gate;
  std::vector<Block *> added; ///< While one block is expanded; the last in the layout is first.
};

/// How to spell out one kind of instruction, or one intrinsic.
struct Expansion {
  /// Returns the value that replaces the instruction, if it has one, or itself if it stays.
  using Expand = Value *(*)(Expander &, Instruction &);

  using Applies = bool (*)(const Instruction &);

  constexpr Expansion(const Rule &rule, Opcode opcode, Expand expand, Applies applies = nullptr)
      : rule(rule), opcode(opcode), expand(expand), applies(applies) {}
  constexpr Expansion(const Rule &rule, std::string_view intrinsic, Expand expand,
                      Applies applies = nullptr, bool overridesTarget = false)
      : rule(rule), intrinsic(intrinsic), expand(expand), applies(applies),
        overridesTarget(overridesTarget) {}

  const Rule &rule;
  Opcode opcode = Opcode::Call;
  std::string_view intrinsic;
  Expand expand;
  Applies applies;
  bool overridesTarget = false; ///< It is used even if the target has a row.
};

using Expansions = std::span<const Expansion>;

Expansions atomicExpansions();
Expansions longDoubleExpansions();
Expansions mathExpansions();
Expansions callExpansions();
Expansions copyExpansions();
Expansions softFloatExpansions();

/// What the C library calls its function \p name for numbers of \p type.
std::string mathName(std::string_view name, const Type *type);

// What a function's attributes may ask for. Each does nothing unless they do.

inline constexpr Rule RealignStack =
    required("realign-stack", "a function that may be entered with a misaligned stack aligns it");
void realignStack(Expander &expander);

inline constexpr Rule ProtectStack =
    required("protect-stack", "a canary lies above the arrays, and each return checks it");
void protectStack(Expander &expander);

inline constexpr Rule CallProfiler =
    required("call-profiler", "the profiler is called on entry and on exit");
void callProfiler(Expander &expander, std::string_view earlyProfiler);

inline constexpr Rule PinFloat =
    required("pin-float", "a strict float operation keeps its place among the calls");
void pinFloatOperations(Expander &expander);

bool isLanding(const Instruction &instruction);
/// Keeps the frame of a function with landings alive, for as long as a callee may jump back to it.
void prepareLandings(Function &function);

} // namespace dagwood::ir
