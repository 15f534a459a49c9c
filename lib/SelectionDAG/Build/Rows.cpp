/// \file
/// Puts the builder's table together, and finds an instruction's row in it.
#include "Fragments.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace dagwood {
namespace {

using Candidates = std::vector<const BuildRow *>;

struct RowTable {
  RowTable() {
    add(integerRows());
    add(memoryRows());
    add(controlRows());
    add(aggregateRows());        // ch05
    add(callRows());             // ch05
    add(stackRows());            // ch05
    add(memoryIntrinsicRows());  // ch05
    add(hintRows());             // ch05
    add(floatRows());            // ch07
    add(integerIntrinsicRows()); // ch07
    add(indirectBranchRows());   // ch16
  }

  void add(BuildRows rows) {
    for (const BuildRow &row : rows) {
      Candidates &list = row.intrinsic.empty() ? byOpcode[static_cast<unsigned>(row.opcode)]
                                               : byIntrinsic[row.intrinsic];
      list.insert(list.begin(), &row);
    }
  }

  std::array<Candidates, ir::OpcodeCount> byOpcode;
  tsl::robin_map<std::string_view, Candidates> byIntrinsic;
};

const BuildRow *firstThatApplies(const Candidates &rows, const ir::Instruction &instruction) {
  for (const BuildRow *row : rows)
    if (!row->applies || row->applies(instruction))
      return row;
  return nullptr;
}

} // namespace

const BuildRow &rowFor(const ir::Instruction &instruction) {
  static const RowTable table;
  std::string_view intrinsic = instruction.is(ir::Opcode::Call) ? instruction.intrinsicName() : "";
  if (intrinsic.empty()) {
    const Candidates &rows = table.byOpcode[static_cast<unsigned>(instruction.opcode)];
    if (const BuildRow *row = firstThatApplies(rows, instruction))
      return *row;
    fail(instruction.location, "{} '{}' instruction is not supported",
         rows.empty() ? "the" : "this kind of", ir::spelling(instruction.opcode));
  }
  if (auto rows = table.byIntrinsic.find(intrinsic); rows != table.byIntrinsic.end())
    if (const BuildRow *row = firstThatApplies(rows->second, instruction))
      return *row;
  fail(instruction.location,
       "the intrinsic 'llvm.{}' is not supported; write the operation out in plain code",
       intrinsic);
}

RuleList builderRules() {
  RuleList rules;
  std::ranges::copy(memoryIntrinsicRules(), std::back_inserter(rules)); // ch05
  return rules;
}

} // namespace dagwood
