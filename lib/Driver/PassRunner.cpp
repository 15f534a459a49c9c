/// \file
/// Runs each pass, and times, prints and verifies around it.
#include "dagwood/Driver/PassRunner.h"

#include "dagwood/Driver/Exploring.h" // ch17
#include "dagwood/Driver/Views.h"     // ch02
#include "dagwood/IR/ControlFlow.h"

#include <algorithm>

namespace dagwood {
namespace {

bool seesOneBlock(const Pass &pass) { return pass.form.scope == Form::Scope::Block; }

} // namespace

PassRunner::PassRunner(std::span<const Pass> pipeline, std::string_view text,
                       const Options &options, const RulePolicy &policy, const Platform &platform)
    : context(text, options, policy, platform), times(pipeline.size()), pipeline(pipeline),
      isInspected(options.verifyEach || options.printAfterAll || !options.printAfter.empty() ||
                  !options.viewBefore.empty()) {
  if (options.traceRules)                           // ch04
    context.observers.push_back(&tracer);           // ch04
  context.observers.push_back(&context.provenance); // ch17
  isInspected = isInspected || options.explore;     // ch17
}

FunctionResult PassRunner::run(ir::Function &function) {
  context.function = &function;
  try {
    runPipeline();
  } catch (CompileError &error) {
    context.provenance.annotate(error); // ch17
    if (!error.location.isKnown())
      error.location = function.global.location;
    context.result.error = error;
  }
  for (const auto &inspector : inspectors) // ch17
    inspector->afterFunction(context);     // ch17
  return std::exchange(context.result, {});
}

void PassRunner::runPipeline() {
  for (auto pass = pipeline.begin(); pass != pipeline.end();) {
    auto endOfStages = std::find_if_not(pass, pipeline.end(), seesOneBlock);
    if (endOfStages == pass)
      runPass(*pass++);
    else
      runOnBlocks({std::exchange(pass, endOfStages), endOfStages});
  }
}

void PassRunner::runOnBlocks(std::span<const Pass> stages) {
  // In this order, each value is selected before the blocks that read it, phis aside.
  ir::ControlFlow graph(*context.function);
  for (const ir::Block *block : graph.reversePostOrder()) {
    context.block = block;
    context.provenance.startBlock(); // ch17
    for (const Pass &pass : stages)
      runPass(pass);
  }
  context.block = nullptr;
}

void PassRunner::runPass(const Pass &pass) {
  for (const auto &inspector : inspectors) // ch17
    inspector->beforePass(context, pass);  // ch17
  if (context.options.timePasses) {
    Clock::time_point start = Clock::now();
    pass.run(context);
    times[&pass - pipeline.data()] += Clock::now() - start;
  } else {
    pass.run(context);
  }
  for (const auto &inspector : inspectors) // ch17
    inspector->afterPass(context, pass);   // ch17
  if (isInspected)
    inspectAfter(pass);
  // The last pass has the last word: its form is the output. IR is printed as a whole, later.
  if (&pass == &pipeline.back() && pass.form.scope != Form::Scope::Module)
    pass.form.print(context, context.result.output);
}

void PassRunner::inspectAfter(const Pass &pass) {
  const Options &options = context.options;
  if (options.printAfterAll || std::ranges::count(options.printAfter, pass.name) > 0) {
    context.result.report += fmt::format("; *** after {} ***\n", pass.name);
    pass.form.print(context, context.result.report);
  }
  drawViews(context, pass);      // ch02
  keepProvenance(context, pass); // ch17
  if (!options.verifyEach)
    return;
  try {
    pass.form.verify(context);
  } catch (CompileError &error) {
    context.provenance.annotate(error); // ch17
    fail(error.location, "after the pass '{}': {}", pass.name, error.what());
  }
}

} // namespace dagwood
