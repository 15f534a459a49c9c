/// \file
/// `-trace-rules`, and `-view-machine-cfg`.
#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/Driver/Inspector.h"
#include "dagwood/Inspect/Graphviz.h"
#include "dagwood/Inspect/Trace.h"

namespace dagwood {
namespace {

class CFGView : public Inspector {
  void beforePass(PassContext &context, const Pass &pass) override {
    if (&pass.form == &Assembly && passesViewFilter(context))
      context.result.attachments.push_back(
          {viewFileName(context, "cfg"), drawMachineCFG(context.get<MachineFunction>())});
  }
};

} // namespace

void attachCFGView(PassContext &context) {
  if (context.options.viewMachineCFG)
    attach<CFGView>(context);
}

void attachTracer(PassContext &context) {
  if (context.options.traceRules)
    context.attach<RewriteObserver>(context.make<RuleTracer>(context.result.report, context.gate));
}

} // namespace dagwood
