/// \file
/// Takes functions through the table of passes.
#pragma once

#include "dagwood/Driver/Inspector.h"

#include <chrono>

namespace dagwood {

/// Runs the passes on one function after another. Each thread has its own.
class PassRunner {
public:
  using Clock = std::chrono::steady_clock;

  /// A runner of \p pipeline, which is the table of passes or the start of it.
  PassRunner(Pipeline pipeline, std::string_view text, ir::Module &module, const Options &options,
             const RulePolicy &policy);

  /// Compiles \p function. An error is part of the result.
  FunctionResult run(ir::Function &function);

  PassContext context;
  const std::vector<Inspector *> &inspectors = context.observers<Inspector>();
  std::vector<Clock::duration> times; ///< By pass, if the passes are watched.

private:
  void runPipeline();
  void runOnBlocks(std::size_t first, std::size_t end);
  void runPass(std::size_t index);
  void runWatched(const Pass &pass, Clock::duration &time);
  void printAndVerify(const Pass &pass);
  void explain(CompileError &error) const;

  Pipeline pipeline;
  bool isWatched; // Whether anything is to be done between one pass and the next.
};

} // namespace dagwood
