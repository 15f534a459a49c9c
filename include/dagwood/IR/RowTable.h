/// \file
/// A table that finds the row for an IR instruction, by its opcode or by the intrinsic it calls.
#pragma once

#include "dagwood/IR/Instruction.h"

#include <tsl/robin_map.h>

#include <array>
#include <vector>

namespace dagwood {

/// Rows that each have an `opcode`, an `intrinsic` name that may be empty, and an `applies`
/// predicate that may be null. Rows that are added later are asked first.
template <class Row>
class RowTable {
public:
  /// Adds \p rows, which must outlive the table.
  void add(std::span<const Row> rows) {
    for (const Row &row : rows) {
      Candidates &list = row.intrinsic.empty() ? byOpcode[static_cast<unsigned>(row.opcode)]
                                               : byIntrinsic[row.intrinsic];
      list.insert(list.begin(), &row);
    }
  }

  /// Whether any row is for \p opcode.
  bool mentions(ir::Opcode opcode) const {
    return !byOpcode[static_cast<unsigned>(opcode)].empty();
  }

  const Row *find(const ir::Instruction &instruction) const {
    const Candidates *rows = &byOpcode[static_cast<unsigned>(instruction.opcode)];
    if (instruction.is(ir::Opcode::Call) && !instruction.intrinsicName().empty()) {
      auto found = byIntrinsic.find(instruction.intrinsicName());
      if (found == byIntrinsic.end())
        return nullptr;
      rows = &found->second;
    }
    for (const Row *row : *rows)
      if (!row->applies || row->applies(instruction))
        return row;
    return nullptr;
  }

private:
  using Candidates = std::vector<const Row *>;

  std::array<Candidates, ir::OpcodeCount> byOpcode;
  tsl::robin_map<std::string_view, Candidates> byIntrinsic;
};

} // namespace dagwood
