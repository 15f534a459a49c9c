/// \file
/// Puts the builder's table together, and finds an instruction's row in it.
#include "Fragments.h"

#include "dagwood/SelectionDAG/BuilderHooks.h" // ch16
#include "dagwood/SelectionDAG/RowTable.h"

#include <algorithm>

namespace dagwood {
namespace {

RowTable<BuildRow> collectRows() {
  RowTable<BuildRow> table;
  table.add(integerRows());
  table.add(memoryRows());
  table.add(controlRows());
  table.add(aggregateRows());        // ch05
  table.add(callRows());             // ch05
  table.add(stackRows());            // ch05
  table.add(memoryIntrinsicRows());  // ch05
  table.add(hintRows());             // ch04
  table.add(floatRows());            // ch07
  table.add(integerIntrinsicRows()); // ch07
  table.add(tailCallRows());         // ch15
  table.add(indirectBranchRows());   // ch16
  table.add(longDoubleRows());       // ch16
  table.add(threadLocalRows());      // ch16
  table.add(vectorRows());           // ch16
  table.add(inlineAsmRows());        // ch16
  return table;
}

} // namespace

const BuildRow &rowFor([[maybe_unused]] const Lowering &lowering,
                       const ir::Instruction &instruction) {
  static const RowTable<BuildRow> table = collectRows();
  if (const BuildRow *row = lowering.builderHooks->rows.find(instruction)) // ch16
    return *row;                                                           // ch16
  if (const BuildRow *row = table.find(instruction))
    return *row;
  if (instruction.intrinsicName().empty())
    fail(instruction.location, "{} '{}' instruction is not supported",
         table.mentions(instruction.opcode) ? "this kind of" : "the",
         ir::spelling(instruction.opcode));
  std::string_view name = instruction.intrinsicName();
  bool isOfMachine = name.starts_with("x86.") || name.starts_with("ppc.");
  fail(instruction.location, "the intrinsic 'llvm.{}' is not supported; {}", name,
       isOfMachine ? "it comes from a builtin of the machine, or from a header such as "
                     "<emmintrin.h> or <altivec.h>, so use the program's portable C"
                   : "write the operation out in plain code");
}

RuleList builderRules() {
  RuleList rules;
  std::ranges::copy(memoryIntrinsicRules(), std::back_inserter(rules)); // ch05
  std::ranges::copy(tailCallRules(), std::back_inserter(rules));        // ch15
  return rules;
}

} // namespace dagwood
