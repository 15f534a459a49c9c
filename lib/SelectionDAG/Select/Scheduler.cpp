/// \file
/// The choice of which ready unit goes next.
///
/// The order of the source is the default, because the optimiser left it sensible. Two things
/// override it. A unit that would end at least as many live ranges as it starts sinks to its first
/// user. And while registers are plentiful, a slow instruction rises past a few others.
#include "dagwood/SelectionDAG/Scheduler.h"

#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Verifier.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Lifting work above a call hides no latency, and its result must then survive the call.
constexpr Rule ScheduleAfterCalls{"schedule-after-calls", "no work is lifted above a call", 23702};

/// The node glued directly above \p node, or null.
Node *above(const Node &node) {
  Value glue = node.glueOperand();
  return glue ? &glue.node() : nullptr;
}

bool containsCall(const Node &unit) {
  for (const Node *node = &unit; node; node = above(*node))
    if (node->is(Op::Machine) && node->row().has(Trait::Call))
      return true;
  return false;
}

/// A constant is made just where it is needed, so it never holds a register for long.
bool isConstantLike(const Node &node) { return node.is(Op::Machine) && node.operandCount() == 0; }

/// A value that leaves the block is live to its end in any case.
bool isExport(const Node &node) {
  return node.is(Op::CopyToReg) && node.reg().isVirtual() && !node.glueOperand();
}

/// At the very end of the block, such an instruction would keep the next block waiting.
bool isSlowExport(const Node &node) {
  if (node.is(Op::Machine) && node.row().latency > 1)
    for (const Use &use : node.uses())
      if (isExport(*use.user))
        return true;
  return false;
}

} // namespace

void Scheduler::run(SelectionDAG &dag, RuleGate *heuristics) {
  gate = heuristics;
  cycle = unitCount = readyCount = liveCount = 0;
  // The values that pass through the block are out of sight, so most registers are left for them.
  spareRegisters = dag.target().registers.wordClass().order.size() / 4;
  states.assign(dag.nodes().size(), {});
  placed.clear();
  ready.clear();

  makeReady(unitOf(dag.root().node()));
  while (!ready.empty())
    place(pick());
  std::ranges::reverse(placed);
  if (readyCount != unitCount)
    failAt(*placed.front(), "cannot schedule: glue has made a cycle above this node");
}

/// The last node of the unit that \p member is in. A unit is formed when it is first met.
Node &Scheduler::unitOf(Node &member) {
  if (Node *known = states[member.id()].bottom)
    return *known;
  Node *bottom = &member;
  while (Node *below = bottom->gluedUser())
    bottom = below;
  std::uint32_t uses = 0;
  for (const Node *node = bottom; node; node = above(*node)) {
    states[node->id()].bottom = bottom;
    // The users within the unit are below this node, so they are known by now.
    for (const Use &use : node->uses())
      uses += states[use.user->id()].bottom != bottom ? 1 : 0;
  }
  states[bottom->id()].usesLeft = uses;
  ++unitCount;
  return *bottom;
}

/// Whether \p unit is to be placed now, because that leaves no more values live than there are.
bool Scheduler::sparesRegisters(const Node &unit) const {
  int growth = 0;
  for (const Node *node = &unit; node; node = above(*node)) {
    growth -= states[node->id()].isLive ? 1 : 0;
    for (const Use &use : node->operands())
      if (use.value.type().isData() && !states[use.value->id()].isLive &&
          !isConstantLike(use.value.node()))
        ++growth;
  }
  return growth < 0 || (growth == 0 && !isSlowExport(unit));
}

void Scheduler::makeReady(Node &unit) {
  constexpr std::uint32_t AtOnce = UINT32_MAX;
  bool sinks = unit.operandCount() == 0 || unit.is(Op::TokenFactor) ||
               (gate && (isExport(unit) || (sparesRegisters(unit) && !containsCall(unit))));
  push({.arrival = readyCount++, .place = sinks ? AtOnce : unit.sourceOrder, .unit = &unit});
}

void Scheduler::push(Candidate candidate) {
  ready.push_back(candidate);
  std::push_heap(ready.begin(), ready.end());
}

Scheduler::Candidate Scheduler::pop() {
  std::pop_heap(ready.begin(), ready.end());
  Candidate best = ready.back();
  ready.pop_back();
  return best;
}

/// The best ready unit, unless it would keep a user waiting and the next best would not.
Node &Scheduler::pick() {
  auto stalls = [&](const Candidate &each) { return states[each.unit->id()].readyCycle > cycle; };
  Candidate best = pop();
  if (!gate || ready.empty() || !stalls(best) || stalls(ready.front()) ||
      liveCount > spareRegisters)
    return *best.unit;
  if (containsCall(*ready.front().unit) && gate->fire(ScheduleAfterCalls))
    return *best.unit;
  Candidate filler = pop();
  push(best);
  return *filler.unit;
}

void Scheduler::place(Node &unit) {
  for (Node *node = &unit; node; node = above(*node)) {
    placed.push_back(node);
    cycle += node->is(Op::Machine) ? 1 : 0;
    liveCount -= std::exchange(states[node->id()].isLive, false) ? 1 : 0;
    for (const Use &use : node->operands()) {
      NodeState &operand = states[use.value->id()];
      if (&unitOf(use.value.node()) == &unit || !use.value.type().isData())
        continue;
      liveCount += std::exchange(operand.isLive, true) ? 0 : 1;
      std::uint32_t &readyCycle = states[operand.bottom->id()].readyCycle;
      if (use.value.is(Op::Machine))
        readyCycle = std::max(readyCycle, cycle + use.value->row().latency - 1);
    }
  }
  // Only now, with all of them marked live, can the operands be judged.
  for (const Node *node = &unit; node; node = above(*node))
    for (const Use &use : node->operands())
      if (Node *operand = states[use.value->id()].bottom;
          operand != &unit && --states[operand->id()].usesLeft == 0)
        makeReady(*operand);
}

namespace {

void scheduleDAG(Scheduler &scheduler, SelectionDAG &dag, const Options &options, RuleGate &gate) {
  bool byDefault = options.optimizationLevel > 0;
  if (options.scheduler ? *options.scheduler == Options::Scheduler::List : byDefault)
    scheduler.scheduleByList(dag, gate);
  else
    scheduler.scheduleInSourceOrder(dag);
}

void printOrder(std::string &out, const SelectionDAG &dag, const Scheduler &scheduler) {
  printNodes(out, dag, scheduler.order());
}

void verifyOrder(const SelectionDAG &dag, const Scheduler &scheduler) {
  verifySchedule(dag, scheduler.order());
}

} // namespace

const Form Schedule{Form::Scope::Block, prints<printOrder>, runs<verifyOrder>};

extern const Pass SchedulePass{"schedule", Schedule, runs<scheduleDAG>, {&ScheduleAfterCalls}};

} // namespace dagwood
