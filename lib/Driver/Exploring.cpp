/// \file
/// Says when each of the explorer's recorders listens, and when each listing is taken.
#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/Driver/Inspector.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/Inspect/Explorer.h"
#include "dagwood/SelectionDAG/Builder.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Scheduler.h"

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
  explicit Explorer(PassContext &context)
      : text(context.text), options(context.options), provenance(context.get<Provenance>()),
        dag(context.get<SelectionDAG>()), listings(text, provenance), names(listings) {
    exploration.title = withoutFolder(options.fileName);
    for (const Pass *pass : passes())
      if (pass->form.scope == Scope::Block)
        exploration.passes.push_back(pass->name);
  }

  void beforeBlock(PassContext &context) override {
    if (!function)
      return;
    stopBlock(context);
    if (context.block == &context.function->entry())
      function->ir = listings.listIR(*context.function);
    if (passesViewFilter(context))
      startBlock(context);
  }

  void beforePass(PassContext &context, const Pass &pass) override {
    if (!function)
      return;
    if (pass.form.scope != Scope::Block)
      stopBlock(context);
    if (blockRecorder)
      blockRecorder->startPass(pass.name);
    allocationRecorder->startPass(pass.name);
  }

  void afterPass(PassContext &context, const Pass &pass) override {
    // IR that the first pass has not accepted may be beyond printing.
    if (&pass == passes().front() && passesViewFilter(context))
      startFunction(context);
    if (function && context.block && !std::exchange(hasNames, true))
      names.start(context.get<DAGBuilder>());
    if (function && &pass.form == &Assembly)
      function->assembly = Listings::listAssembly(
          context.get<AssemblyText>().text, context.get<MachineFunction>(),
          [&](const MachineInstruction &each) { return allocationRecorder->trace(each); });
    else if (blockRecorder && &pass.form == &Schedule)
      blockRecorder->noteSchedule(context.get<Scheduler>().order());
    else if (blockRecorder && &pass.form == &EmittedBlock)
      blockRecorder->noteInstructions(dag);
    else if (blockRecorder)
      blockRecorder->finishPass(dag);
  }

  void afterFunction(PassContext &context) override {
    const std::optional<CompileError> &error = context.result.error;
    if (error)
      exploration.error = renderError(withoutFolder(options.fileName), text, *error);
    if (error && function)
      function->hasFailed = true;
    if (error && blockRecorder)
      blockRecorder->fail(dag, provenance.failedNode());
    stopBlock(context);
    context.get<Allocation>().observer = nullptr;
    function = nullptr;
  }

  void afterModule(Result &result) override {
    layOut(exploration, options);
    result.page = writePage(exploration);
  }

private:
  void startFunction(PassContext &context) {
    exploration.settings = fmt::format("{}, -O{}", context.target->name, options.optimizationLevel);
    if (const std::string &source = context.function->module.sourceFileName; !source.empty())
      exploration.title = withoutFolder(source);
    function = &exploration.functions.emplace_back();
    function->name = context.function->global.symbol.name;
    // This listing stays only if a pass fails before the builder gets its turn.
    function->ir = listings.listIR(*context.function);
    context.get<Allocation>().observer =
        &allocationRecorder.emplace(function->allocation, listings, names);
    hasNames = false;
  }

  void startBlock(PassContext &context) {
    BlockRecord &block = function->blocks.emplace_back();
    block.id = static_cast<int>(context.block->id);
    block.label = ir::labelOf(*context.block);
    context.attach<RewriteObserver>(blockRecorder.emplace(block, listings));
  }

  void stopBlock(PassContext &context) {
    if (blockRecorder)
      std::erase(context.observers<RewriteObserver>(), &*blockRecorder);
    blockRecorder.reset();
  }

  std::string_view text;
  const Options &options;
  const Provenance &provenance;
  SelectionDAG &dag;
  Listings listings;
  ValueNames names;
  bool hasNames = false; // They are taken once the entry block has been built.
  Exploration exploration;
  FunctionRecord *function = nullptr; // Null while the filter keeps the function at hand out.
  std::optional<DAGRecorder> blockRecorder;
  std::optional<AllocationRecorder> allocationRecorder;
};

} // namespace

void attachExplorer(PassContext &context) {
  if (context.options.explore)
    attach<Explorer>(context);
}

} // namespace dagwood
