/// \file
/// Printing the tables of a function's indirect branches.
///
/// A table names labels of its function. So if that has a section of its own, so has the table, and
/// the linker keeps or drops the two together.

#include "Directives.h"

namespace dagwood {

void printJumpTables(std::string &out, const MachineFunction &function) {
  for (const MachineBlock *block : function.blocks) {
    if (!block->jumpTable)
      continue;
    const ir::Global &owner = function.source.global;
    std::string name = owner.placement ? fmt::format(".rodata.{}", owner.symbol.name) : ".rodata";
    printSection(out, {.name = name, .flags = "a", .group = owner.comdat});
    const Symbol &table = block->jumpTable->symbol;
    printAlignment(out, table.alignment);
    printSymbol(out, table);
    out += ":\n";
    for (const MachineBlock *entry : block->jumpTable->entries) {
      out += directiveFor(table.alignment);
      printBlockLabel(out, function, *entry);
      if (table.reach == Reach::Relative)
        out += fmt::format("-{}", table.name);
      out += '\n';
    }
  }
}

} // namespace dagwood
