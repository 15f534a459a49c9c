/// \file
/// Printing the constants that a function loads.
///
/// They go in mergeable sections, so the linker keeps one copy of each for the whole program.

#include "Directives.h"

namespace dagwood {

void printConstantPool(std::string &out, const MachineFunction &function) {
  unsigned currentSize = 0;
  for (const PooledConstant *constant : function.constants) {
    unsigned size = constant->symbol.alignment;
    if (size != currentSize) {
      printSection(out, {".rodata.cst" + std::to_string(size), "aM", "progbits", size});
      printAlignment(out, size);
      currentSize = size;
    }
    printSymbol(out, constant->symbol);
    std::string_view directive = size == 4 ? "long" : size == 8 ? "quad" : "octa";
    out += fmt::format(
        fmt::runtime(constant->highBits ? ":\n\t.{0}\t{2:#x}{1:016x}\n" : ":\n\t.{0}\t{1:#x}\n"),
        directive, constant->bits, constant->highBits);
  }
}

} // namespace dagwood
