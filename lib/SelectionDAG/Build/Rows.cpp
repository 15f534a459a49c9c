/// \file
/// Puts the builder's table together, and finds an instruction's row in it.
#include "Fragments.h"

#include "dagwood/IR/RowTable.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

RowTable<BuildRow> collectRows() {
  RowTable<BuildRow> table;
  table.add(integerRows());
  table.add(memoryRows());
  table.add(controlRows());
  table.add(aggregateRows());
  table.add(callRows());
  table.add(stackRows());
  table.add(memoryIntrinsicRows());
  table.add(hintRows());
  table.add(floatRows());
  table.add(integerIntrinsicRows());
  table.add(tailCallRows());
  table.add(indirectBranchRows());
  table.add(longDoubleRows());
  table.add(threadLocalRows());
  table.add(vectorRows());
  table.add(vectorArithmeticRows());
  table.add(laneRows());
  table.add(inlineAsmRows());
  table.add(exceptionRows());
  table.add(mustTailRows());
  table.add(pinRows());
  return table;
}

} // namespace

const BuildRow &rowFor(const MachineFunction &function, const ir::Instruction &instruction) {
  static const RowTable<BuildRow> table = collectRows();
  if (const BuildRow *row = hooksIn(*function.target.lowering).rows.find(instruction))
    return *row;
  if (const BuildRow *row = table.find(instruction))
    return *row;
  if (instruction.intrinsicName().empty())
    fail(instruction.location, "{} '{}' instruction is not supported",
         table.mentions(instruction.opcode) ? "this kind of" : "the",
         ir::spelling(instruction.opcode));
  if (auto explain = hooksIn(*function.target.lowering).explainRefusal)
    explain(function.source, instruction);
  fail(instruction.location, "the intrinsic 'llvm.{}' is not supported; {}",
       instruction.intrinsicName(),
       callsMachineIntrinsic(instruction)
           ? "it comes from a builtin of the machine, or from a header such as "
             "<altivec.h>, so use the program's portable C"
           : "write the operation out in plain code");
}

RuleList builderRules(const Target &) {
  RuleList rules;
  append(rules, memoryIntrinsicRules());
  append(rules, tailCallRules());
  return rules;
}

} // namespace dagwood
