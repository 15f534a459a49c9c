/// \file
/// Runs each pass, and times, prints and verifies around it.
#include "dagwood/Driver/PassRunner.h"

#include "dagwood/IR/ControlFlow.h"

#include <algorithm>

namespace dagwood {

PassRunner::PassRunner(Pipeline pipeline, std::string_view text, ir::Module &module,
                       const Options &options, const RulePolicy &policy)
    : context(text, module, options, policy), times(pipeline.size()), pipeline(pipeline) {
  attachDAGViews(context);
  attachCFGView(context);
  attachTracer(context);
  attachProvenance(context);
  attachExplorer(context);
  attachRuleChecker(context);
  isWatched = options.timePasses || options.verifyEach || options.printAfterAll ||
              !options.printAfter.empty() ||
              std::ranges::any_of(inspectors, &Inspector::followsPasses);
}

FunctionResult PassRunner::run(ir::Function &function) {
  context.function = &function;
  context.block = nullptr;
  try {
    for (Inspector *inspector : inspectors)
      inspector->beforeFunction(context);
    runPipeline();
  } catch (CompileError &error) {
    explain(error);
    if (!error.location.isKnown())
      error.location = function.global.location;
    context.result.error = error;
  }
  for (Inspector *inspector : inspectors)
    inspector->afterFunction(context);
  function.forgetAnalyses();
  return std::exchange(context.result, {});
}

void PassRunner::runPipeline() {
  for (std::size_t next = 0; next < pipeline.size();) {
    std::size_t end = next;
    while (end < pipeline.size() && pipeline[end]->form.scope == Form::Scope::Block)
      ++end;
    if (end == next)
      runPass(next++);
    else
      runOnBlocks(std::exchange(next, end), end);
  }
}

void PassRunner::runOnBlocks(std::size_t first, std::size_t end) {
  // In this order, each value is selected before the blocks that read it, phis aside.
  for (const ir::Block *block : ir::controlFlowOf(*context.function).reversePostOrder()) {
    context.block = block;
    for (Inspector *inspector : inspectors)
      inspector->beforeBlock(context);
    for (std::size_t index = first; index < end; ++index)
      runPass(index);
  }
  context.block = nullptr;
}

inline void PassRunner::runPass(std::size_t index) {
  const Pass &pass = *pipeline[index];
  if (isWatched)
    runWatched(pass, times[index]);
  else
    pass.run(context);
  // The last pass has the last word: its form is the output. IR is printed as a whole, later.
  if (index + 1 == pipeline.size() && pass.form.scope != Form::Scope::Module)
    pass.form.print(context, context.result.output);
}

void PassRunner::runWatched(const Pass &pass, Clock::duration &time) {
  for (Inspector *inspector : inspectors)
    inspector->beforePass(context, pass);
  Clock::time_point start = Clock::now();
  pass.run(context);
  time += Clock::now() - start;
  for (Inspector *inspector : inspectors)
    inspector->afterPass(context, pass);
  printAndVerify(pass);
}

void PassRunner::printAndVerify(const Pass &pass) {
  const Options &options = context.options;
  if (options.printAfterAll || std::ranges::count(options.printAfter, pass.name) > 0) {
    context.result.report += fmt::format("; *** after {} ***\n", pass.name);
    pass.form.print(context, context.result.report);
  }
  if (!options.verifyEach || !pass.form.verify)
    return;
  try {
    pass.form.verify(context);
  } catch (CompileError &error) {
    explain(error);
    fail(error.location, "after the pass '{}': {}", pass.name, error.what());
  }
}

void PassRunner::explain(CompileError &error) const {
  for (Inspector *inspector : inspectors)
    inspector->explain(error);
}

} // namespace dagwood
