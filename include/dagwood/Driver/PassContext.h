/// \file
/// What the passes of one thread hand to each other.
#pragma once

#include "dagwood/CodeGen/Allocation.h"        // ch04
#include "dagwood/CodeGen/AllocationChecker.h" // ch04
#include "dagwood/Dagwood.h"
#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/Builder.h"   // ch02
#include "dagwood/SelectionDAG/Rewriter.h"  // ch02
#include "dagwood/SelectionDAG/Scheduler.h" // ch03
#include "dagwood/Support/Rule.h"

namespace dagwood {

struct Target;

/// Everything that compiling one function gives.
struct FunctionResult {
  std::string output;                  ///< Its assembly, or its code where `-stop-after` asked.
  std::string report;                  ///< Its dumps and traces.
  std::vector<Attachment> attachments; ///< Its pictures.
  std::optional<CompileError> error;   ///< Why it stopped, if it did.
};

/// The state of the function at hand, in storage that is reused for the next one.
struct PassContext {
  /// A context for compiling functions of the module read from \p text.
  PassContext(std::string_view text, const Options &options, const RulePolicy &policy,
              const Target &target)
      : text(text), options(options), target(target),
        gate(policy, options.traceRules ? &result.report : nullptr) {}

  std::string_view text;  ///< The input.
  const Options &options; ///< What was asked for.
  const Target &target;   ///< What to compile for.
  FunctionResult result;  ///< What the function has given so far.
  RuleGate gate;          ///< Which rules may fire, and how often they did.

  ir::Function *function = nullptr; ///< The function at hand.
  const ir::Block *block = nullptr; ///< The block at hand, during passes that see one.

  /// The function in machine code.
  std::optional<MachineFunction> machine; // ch02
  /// What its blocks know of each other.
  FunctionInfo info; // ch02
  /// The graph of the block at hand.
  SelectionDAG dag; // ch02
  /// Builds that graph.
  DAGBuilder builder{dag, info, gate}; // ch02
  /// Who watches its rewrites.
  std::vector<RewriteObserver *> observers; // ch02
  /// Orders its nodes.
  Scheduler scheduler; // ch03
  /// What the passes of the register allocator share.
  Allocation allocation; // ch04
  /// Checks their work.
  AllocationChecker checker; // ch04
  /// The function as text.
  std::string assembly; // ch04
};

} // namespace dagwood
