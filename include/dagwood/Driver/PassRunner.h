/// \file
/// Takes functions through the table of passes.
#pragma once

#include "dagwood/Driver/Inspector.h" // ch17
#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Passes.h"
#include "dagwood/Inspect/Trace.h" // ch04

#include <chrono>

namespace dagwood {

/// Runs the passes on one function after another. Each thread has its own.
class PassRunner {
public:
  using Clock = std::chrono::steady_clock; ///< What passes are timed by.

  /// A runner of \p pipeline, which is the table of passes or the start of it.
  PassRunner(std::span<const Pass> pipeline, std::string_view text, const Options &options,
             const RulePolicy &policy, const Platform &platform);

  /// Compiles \p function. An error is part of the result.
  FunctionResult run(ir::Function &function);

  PassContext context;                ///< What the passes work on.
  std::vector<Clock::duration> times; ///< By pass, if the options ask for them.
  /// Who follows the passes. // ch17
  std::span<const std::unique_ptr<Inspector>> inspectors; // ch17

private:
  void runPipeline();
  void runOnBlocks(std::span<const Pass> stages);
  void runPass(const Pass &pass);
  void inspectAfter(const Pass &pass);

  std::span<const Pass> pipeline;
  RuleTracer tracer{context.result.report, context.gate}; // ch04
  bool isInspected; // Whether anything but running is to be done for each pass.
};

} // namespace dagwood
