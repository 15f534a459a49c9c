/// \file
/// Keeps the Provenance up to date, so that an error can say where its culprit came from.
#include "dagwood/Driver/Inspector.h"
#include "dagwood/IR/Module.h"
#include "dagwood/Inspect/Provenance.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Scheduler.h"

namespace dagwood {
namespace {

class Blaming : public Inspector {
public:
  explicit Blaming(PassContext &context)
      : provenance(context.get<Provenance>()),
        followsMachineCode(context.options.verifyEach || context.options.explore) {
    context.attach<RewriteObserver>(provenance);
  }

  void beforeFunction(PassContext &) override {
    if (followsMachineCode)
      provenance.startFunction();
  }

  void beforeBlock(PassContext &) override { provenance.startBlock(); }

  bool followsPasses() const override { return followsMachineCode; }

  void afterPass(PassContext &context, const Pass &pass) override {
    if (!followsMachineCode)
      return;
    if (&pass.form == &Schedule)
      provenance.willEmit(context.get<SelectionDAG>(), context.get<Scheduler>().order());
    else if (pass.form.scope == Form::Scope::Function)
      provenance.afterMachinePass(context.get<MachineFunction>(), pass.name);
  }

  void explain(CompileError &error) override { provenance.annotate(error); }

private:
  Provenance &provenance;
  bool followsMachineCode; // That is slow, and only a verifier or the explorer would ask.
};

} // namespace

// A module that is read a function at a time is compiled again if it fails, and explained then.
void attachProvenance(PassContext &context) {
  if (context.module.hasAllBodies)
    attach<Blaming>(context);
}

} // namespace dagwood
