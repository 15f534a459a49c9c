/// \file
/// The rows of the pass table that turn a DAG into machine instructions.
#include "dagwood/Driver/SelectPasses.h"

#include "dagwood/CodeGen/MachinePrinter.h"
#include "dagwood/CodeGen/MachineVerifier.h"
#include "dagwood/SelectionDAG/Emitter.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Selector.h"
#include "dagwood/SelectionDAG/Verifier.h"

namespace dagwood {

constexpr Form SelectedDAG{Form::Scope::Block,
                           [](PassContext &c, std::string &out) { printDAG(out, c.dag); },
                           [](PassContext &c) { verifyAcyclic(c.dag); }};
constexpr Form Schedule{
    Form::Scope::Block,
    [](PassContext &c, std::string &out) { printNodes(out, c.dag, c.scheduler.order()); },
    [](PassContext &c) { verifySchedule(c.dag, c.scheduler.order()); }};
constexpr Form MachineBlockForm{
    Form::Scope::Block,
    [](PassContext &c, std::string &out) { dumpBlock(out, *c.machine, c.dag.block()); },
    [](PassContext &) {}};
constexpr Form MachineSSA{Form::Scope::Function,
                          [](PassContext &c, std::string &out) { dumpFunction(out, *c.machine); },
                          [](PassContext &c) { verifyMachineCode(*c.machine, MachineStage::SSA); }};

void selectDAG(PassContext &c) { Selector(c.dag, c.gate, c.observers).run(); }

void scheduleDAG(PassContext &c) {
  bool byDefault = c.options.optimizationLevel > 0;
  if (c.options.scheduler ? *c.options.scheduler == Options::Scheduler::List : byDefault)
    c.scheduler.scheduleByList(c.dag, c.gate);
  else
    c.scheduler.scheduleInSourceOrder(c.dag);
}

void emitDAG(PassContext &c) { emitInstructions(c.dag, c.scheduler.order(), c.gate); }

void linkBlocks(PassContext &c) { c.info.finish(); }

RuleList selectorRules() {
  RuleList rules = Selector::rules();
  for (const Target &target : targets())
    for (const Rule *rule : target.lowering->patterns.rules())
      rules.push_back(rule);
  return rules;
}

RuleList emitterRules() { return {&ReuseVirtualRegister}; }

} // namespace dagwood
