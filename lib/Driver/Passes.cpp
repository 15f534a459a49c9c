/// \file
/// The whole pipeline, a row per pass.
#include "dagwood/Driver/Passes.h"

#include "dagwood/CodeGen/Attributes.h"        // ch16
#include "dagwood/CodeGen/Unwind.h"            // ch16
#include "dagwood/Driver/AllocationPasses.h"   // ch04
#include "dagwood/Driver/BuildPasses.h"        // ch02
#include "dagwood/Driver/CallPasses.h"         // ch05
#include "dagwood/Driver/CombinePasses.h"      // ch09
#include "dagwood/Driver/FinalPasses.h"        // ch04
#include "dagwood/Driver/LegalizePasses.h"     // ch04
#include "dagwood/Driver/LocalSpillerPasses.h" // ch12
#include "dagwood/Driver/LoopPasses.h"         // ch15
#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/SelectPasses.h" // ch03
#include "dagwood/IR/Printer.h"
#include "dagwood/IR/Verifier.h"
#include "dagwood/SelectionDAG/Expansion.h"  // ch16
#include "dagwood/Transforms/DeadPhiWebs.h"  // ch14
#include "dagwood/Transforms/Scalarize.h"    // ch16
#include "dagwood/Transforms/WideIntegers.h" // ch16

namespace dagwood {
namespace {

using Context = PassContext;
using Scope = Form::Scope;

void printIR(Context &c, std::string &out) { ir::print(*c.function, out); }
void verifyIR(Context &c) { ir::verify(*c.function); }

void printMachine(Context &c, std::string &out) { Finished.print(c, out); } // ch16
void printModule(std::string &out, const ir::Module &module, const Platform &) {
  ir::print(module, out);
}

/// Runs a pass from IR to IR.
template <void (*Run)(ir::Function &, RuleGate &)>
void onIR(Context &c) {
  Run(*c.function, c.gate);
}

constexpr Form IR{Scope::Module, printIR, verifyIR, nullptr, printModule};
constexpr Form Annotated{Scope::Function, printMachine, [](Context &) {}}; // ch16

// clang-format off
// The driver has read the whole module, and checked its globals, before the first row runs.
constexpr Pass Table[] = {
    {"read",           IR,          verifyIR},
    {"remove-unreachable", IR,      onIR<ir::removeUnreachableBlocks>, ir::unreachableBlockRules}, // ch02
    {"correct-abi",    IR,          [](Context &c) { correctFrontEnd(*c.function, c.target); }}, // ch16
    {"scalarize",      IR,          onIR<ir::scalarizeVectors>, ir::scalarizerRules}, // ch16
    {"wide-integers",  IR,          onIR<ir::expandWideIntegers>, ir::wideIntegerRules}, // ch16
    {"expand",         IR,          [](Context &c) { expandOperations(*c.function, c.target); }}, // ch16
    {"lower-switches", IR,          onIR<ir::lowerSwitches>, ir::switchRules}, // ch04
    {"strength-reduce", IR,         withTraits<ir::reduceStrength>, ir::strengthReductionRules}, // ch15
    {"split-conditions", IR,        onIR<ir::splitConditions>, ir::conditionRules}, // ch15
    {"sink-operands",  IR,          withTraits<ir::sinkOperands>, ir::operandSinkingRules}, // ch15
    {"dead-phi-webs",  IR,          onIR<ir::removeDeadPhiWebs>, ir::deadPhiWebRules}, // ch14
    {"share-values",   IR,          shareValues}, // ch02
    {"build",          GenericDAG,  buildDAG, builderRules}, // ch02
    {"combine1",       GenericDAG,  combineGenericDAG, combinerRules}, // ch09
    {"legalize",       LegalDAG,    legalizeDAG, legalizerRules}, // ch04
    {"combine2",       LegalDAG,    combineLegalDAG}, // ch09
    {"lower-calls",    LegalDAG,    lowerDAGCalls, callRules}, // ch05
    {"select",         SelectedDAG, selectDAG, selectorRules}, // ch03
    {"schedule",       Schedule,    scheduleDAG, schedulerRules}, // ch03
    {"emit",           MachineBlockForm, emitDAG, emitterRules}, // ch03
    {"link-blocks",    MachineSSA,  linkBlocks}, // ch03
    {"attributes",     MachineSSA,  onMachine<honourAttributes>}, // ch16
    {"fold-loads",     MachineSSA,  onMachine<foldLoads>, loadFoldingRules}, // ch15
    {"dead-code",      MachineSSA,  onMachine<removeDeadInstructions>, deadInstructionRules}, // ch15
    {"sink",           MachineSSA,  onMachine<sinkComputations>, sinkingRules}, // ch15
    {"hoist",          MachineSSA,  onMachine<hoistInvariants>, hoistingRules}, // ch15
    {"reuse",          MachineSSA,  onMachine<reuseComputations>, reuseRules}, // ch15
    {"remove-phis",    WithCopies,  leaveSSA, phiRemovalRules}, // ch04
    {"two-address",    TwoAddress,  onAllocation<tieOperands>}, // ch04
    {"live-intervals", WithIntervals, onAllocation<computeIntervals>}, // ch04
    {"commute",        WithIntervals, onAllocation<commuteTiedInputs>, commutingRules}, // ch12
    {"coalesce",       WithIntervals, onAllocation<coalesceCopies>, coalescerRules}, // ch12
    {"plan-spills",    WithIntervals, forLocalSpiller<planSpills>, spillPlanRules}, // ch12
    {"linear-scan",    WithIntervals, onAllocation<runLinearScan>, linearScanRules}, // ch04
    {"split-intervals", WithIntervals, forLocalSpiller<splitIntervals>, splittingRules}, // ch15
    {"spill",          Allocated,   spill, spillerRules}, // ch04
    {"frame",          Finished,    onMachine<layOutFrame>}, // ch04
    {"peepholes",      Finished,    onMachine<runPeepholes>, peepholeRules}, // ch15
    {"thread-jumps",   Finished,    onMachine<threadJumps>, jumpThreadingRules}, // ch04
    {"merge-tails",    Finished,    onMachine<mergeTails>, tailMergingRules}, // ch15
    {"block-layout",   Finished,    onMachine<layOutBlocks>, blockLayoutRules}, // ch15
    {"fall-through",   Finished,    onMachine<fallThrough>}, // ch04
    {"relax-branches", Finished,    onMachine<relaxBranches>}, // ch04
    {"harden",         Annotated,   onMachine<harden>}, // ch16
    {"unwind",         Annotated,   onMachine<describeUnwinding>}, // ch16
    {"print",          Assembly,    printAssembly}, // ch04
};
// clang-format on

} // namespace

std::span<const Pass> passes() { return Table; }

const Pass *findPass(std::string_view name) {
  for (const Pass &pass : Table)
    if (pass.name == name)
      return &pass;
  return nullptr;
}

std::vector<ListedRule> listRules() {
  std::vector<ListedRule> all;
  std::set<std::string_view> names;
  for (const Pass &pass : Table)
    for (const Rule *rule : pass.rules ? pass.rules() : RuleList())
      if (names.insert(rule->name).second)
        all.push_back({rule, &pass});
  return all;
}

} // namespace dagwood
