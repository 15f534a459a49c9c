/// \file
/// One load from a selected address, in place of two loads and a select.
#include "Rules.h"

#include <algorithm>

namespace dagwood {
namespace {

bool areInterchangeable(Value first, Value second) {
  return isPlainLoad(first) && isPlainLoad(second) && first.hasOneUse() && second.hasOneUse() &&
         first->chain() == second->chain() && first->memoryType() == second->memoryType() &&
         first->extension() == second->extension();
}

/// An instruction can read a stack argument in place, but its address takes another to compute.
bool isStackArgument(Value load) {
  return load->access().isInvariant && load->address().is(Op::FrameIndex);
}

/// The new load depends on the condition and on both addresses, and takes over both chains. So none
/// of those may depend on either load. Only the select reads the loads' values, so any such path
/// starts at a chain, and ends within the ranks between the loads and the select.
bool mergesWithoutCycle(Combiner &combiner, Node &select, Node &first, Node &second) {
  std::uint64_t before = combiner.dag.searchSteps;
  bool isSafe = combiner.dag.canMerge({&first, &second, &select});
  combiner.gate.count("nodes-visited-for-selects", combiner.dag.searchSteps - before);
  return isSafe;
}

/// (select c, (load p), (load q)) -> (load (select c, p, q))
Value foldSelectOfLoads(Combiner &combiner, Node &select) {
  SelectionDAG &dag = combiner.dag;
  Value first = select.operand(1), second = select.operand(2);
  if (!areInterchangeable(first, second) || isStackArgument(first) || isStackArgument(second) ||
      !dag.lowering().isLegal(Op::Select, dag.wordType()) ||
      !mergesWithoutCycle(combiner, select, first.node(), second.node()))
    return {};

  MemoryAccess access = first->access();
  access.alignment = std::min(access.alignment, second->access().alignment);
  access.isInvariant &= second->access().isInvariant;
  Value address = dag.select(select.operand(0), first->address(), second->address());
  Node &load = dag.load(first->chain(), address, access, select.type(), first->extension());
  combiner.combineTo(select, {load});
  combiner.combineTo(first.node(), {Value(), load.result(1)});
  combiner.combineTo(second.node(), {Value(), load.result(1)});
  return select;
}

constexpr CombineRule Table[] = {
    {{"select-of-loads", "(select c, (load p), (load q)) -> (load (select c, p, q))", Rule::Later},
     {Op::Select},
     foldSelectOfLoads},
};

} // namespace

CombineRules selectOfLoadsRules() { return Table; }

} // namespace dagwood
