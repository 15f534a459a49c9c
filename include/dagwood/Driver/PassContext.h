/// \file
/// What the passes of one thread hand to each other.
#pragma once

#include "dagwood/CodeGen/Allocation.h"        // ch04
#include "dagwood/CodeGen/AllocationChecker.h" // ch04
#include "dagwood/Dagwood.h"
#include "dagwood/Driver/Targets.h" // ch02
#include "dagwood/IR/Module.h"
#include "dagwood/Inspect/Provenance.h"     // ch17
#include "dagwood/SelectionDAG/Builder.h"   // ch02
#include "dagwood/SelectionDAG/Rewriter.h"  // ch02
#include "dagwood/SelectionDAG/Scheduler.h" // ch03
#include "dagwood/Support/Rule.h"
#include "dagwood/Target/Platform.h"

namespace dagwood {

/// Everything that compiling one function gives.
struct FunctionResult {
  std::string output;                  ///< Its assembly, or its code where `-stop-after` asked.
  std::string report;                  ///< Its dumps and traces.
  std::vector<Attachment> attachments; ///< Its pictures.
  std::vector<Warning> warnings;       ///< What its user should know.
  std::optional<CompileError> error;   ///< Why it stopped, if it did.
};

/// The state of the function at hand, in storage that is reused for the next one.
struct PassContext {
  /// A context for compiling functions of the module read from \p text.
  PassContext(std::string_view text, const Options &options, const RulePolicy &policy,
              const Platform &platform)
      : text(text), options(options), platform(platform),
        gate(policy, options.traceRules ? &result.report : nullptr) {}

  std::string_view text;    ///< The input.
  const Options &options;   ///< What was asked for.
  const Platform &platform; ///< What to compile for.
  FunctionResult result;    ///< What the function has given so far.
  RuleGate gate;            ///< Which rules may fire, and how often they did.

  ir::Function *function = nullptr; ///< The function at hand.
  const ir::Block *block = nullptr; ///< The block at hand, during passes that see one.

  const Target &target = targetFor(platform); ///< How to compile for the platform. // ch02
  std::optional<MachineFunction> machine;     ///< The function in machine code. // ch02
  FunctionInfo info;                          ///< What its blocks know of each other. // ch02
  SelectionDAG dag;                           ///< The graph of the block at hand. // ch02
  DAGBuilder builder{dag, info, gate};        ///< Builds that graph. // ch02
  std::vector<RewriteObserver *> observers;   ///< Who watches its rewrites. // ch02
  Scheduler scheduler;                        ///< Orders its nodes. // ch03
  Allocation allocation;                      ///< What the passes of the allocator share. // ch04
  AllocationChecker checker;                  ///< Checks their work. // ch04
  std::size_t combinedNodes = 0;              ///< How many the graph had after `combine1`. // ch09
  std::string assembly;                       ///< The function as text. // ch04
  Provenance provenance;                      ///< Where its code came from. // ch17
};

} // namespace dagwood
