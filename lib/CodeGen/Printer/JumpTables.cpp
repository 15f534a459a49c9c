/// \file
/// Printing the tables of a function's indirect branches.
///
/// A table is in its function's comdat group, since it names labels that go when the function does.

#include "Directives.h"

namespace dagwood {

void printJumpTables(std::string &out, const MachineFunction &function) {
  for (const MachineBlock *block : function.blocks) {
    if (!block->jumpTable)
      continue;
    printSection(out, {.name = ".rodata", .flags = "a", .group = function.source.global.comdat});
    printAlignment(out, 4);
    printSymbol(out, block->jumpTable->symbol);
    out += ":\n";
    for (const MachineBlock *entry : block->jumpTable->entries) {
      out += "\t.long\t";
      printBlockLabel(out, function, *entry);
      out += '\n';
    }
  }
}

} // namespace dagwood
