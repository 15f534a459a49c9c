/// \file
/// Says which pass each recorder listens to, and when each listing is taken.
#include "dagwood/Driver/Exploring.h"

#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Views.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/Inspect/Explorer.h"

#include <filesystem>

namespace dagwood {
namespace {

using namespace explorer;
using Scope = Form::Scope;

std::string withoutFolder(const std::string &path) {
  return std::filesystem::path(path).filename();
}

class Explorer : public Inspector {
public:
  Explorer(std::string_view text, const Options &options)
      : text(text), options(options), listings(text) {
    exploration.title = withoutFolder(options.fileName);
    for (const Pass &pass : passes())
      if (pass.form.scope == Scope::Block)
        exploration.passes.push_back(pass.name);
  }

  void beforePass(PassContext &context, const Pass &pass) override {
    if (!function)
      return;
    if (pass.name == "build" || pass.form.scope != Scope::Block)
      stopBlock(context);
    if (pass.name == "build" && passesViewFilter(context))
      startBlock(context);
    if (blockRecorder)
      blockRecorder->startPass(pass.name);
    allocationRecorder->startPass(pass.name);
  }

  void afterPass(PassContext &context, const Pass &pass) override {
    if (pass.name == "read" && passesViewFilter(context))
      startFunction(context);
    if (!function)
      return;
    if (pass.name == "share-values")
      function->ir = listings.listIR(*context.function);
    else if (pass.name == "print")
      function->assembly =
          listings.listAssembly(context.assembly, *context.machine, context.provenance);
    else if (blockRecorder && pass.name == "schedule")
      blockRecorder->noteSchedule(context.scheduler.order());
    else if (blockRecorder && pass.name == "emit")
      blockRecorder->noteInstructions(context.dag, context.provenance);
    else if (blockRecorder)
      blockRecorder->finishPass(context.dag);
  }

  void afterFunction(PassContext &context) override {
    const std::optional<CompileError> &error = context.result.error;
    if (error)
      exploration.error = renderError(withoutFolder(options.fileName), text, *error);
    if (error && function)
      function->hasFailed = true;
    if (error && blockRecorder)
      blockRecorder->fail(context.dag, context.provenance.failedNode());
    stopBlock(context);
    context.allocation.observer = nullptr;
    function = nullptr;
  }

  void afterModule(Result &result) override {
    layOut(exploration, options.exploreProgress);
    result.page = writePage(exploration);
  }

private:
  void startFunction(PassContext &context) {
    exploration.settings =
        fmt::format("{}, -O{}", context.platform.name, options.optimizationLevel);
    if (const std::string &source = context.function->module.sourceFileName; !source.empty())
      exploration.title = withoutFolder(source);
    function = &exploration.functions.emplace_back();
    function->name = context.function->global.symbol.name;
    // This listing stays only if a pass fails before the builder gets its turn.
    function->ir = listings.listIR(*context.function);
    context.allocation.observer =
        &allocationRecorder.emplace(function->allocation, listings, context.provenance);
  }

  void startBlock(PassContext &context) {
    BlockRecord &block = function->blocks.emplace_back();
    block.id = static_cast<int>(context.block->id);
    block.label = ir::labelOf(*context.block);
    context.observers.push_back(&blockRecorder.emplace(block, listings));
  }

  void stopBlock(PassContext &context) {
    if (blockRecorder)
      std::erase(context.observers, &*blockRecorder);
    blockRecorder.reset();
  }

  std::string_view text;
  const Options &options;
  Listings listings;
  Exploration exploration;
  FunctionRecord *function = nullptr; // Null while the filter keeps the function at hand out.
  std::optional<DAGRecorder> blockRecorder;
  std::optional<AllocationRecorder> allocationRecorder;
};

} // namespace

std::unique_ptr<Inspector> makeExplorer(std::string_view text, const Options &options) {
  return std::make_unique<Explorer>(text, options);
}

void keepProvenance(PassContext &context, const Pass &finished) {
  if (!context.options.verifyEach && !context.options.explore)
    return;
  if (finished.name == "read")
    context.provenance.startFunction();
  else if (finished.name == "schedule")
    context.provenance.willEmit(context.dag, context.scheduler.order());
  else if (finished.form.scope == Scope::Function)
    context.provenance.afterMachinePass(*context.machine, finished.name);
}

} // namespace dagwood
