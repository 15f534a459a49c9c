/// \file
/// Draws a machine function: a box of instructions per block, and an arrow per edge.
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/Inspect/Graphviz.h"

namespace dagwood {

std::string drawMachineCFG(const MachineFunction &function) {
  std::string out = fmt::format(R"(digraph cfg {{
  graph [fontname="Helvetica", labelloc=t, label=<<b>@{}</b>>];
  node [shape=box, fontname="Courier", fontsize=11];
)",
                                escapeLabel(function.symbol.name));
  for (const MachineBlock *block : function.blocks) {
    out += fmt::format(R"(  bb{0} [label=<<b>bb{0}</b><br align="left"/>)", block->id);
    for (const MachineInstruction &instruction : *block) {
      std::string line;
      dumpInstruction(line, function, instruction);
      out += escapeLabel(line) + R"(<br align="left"/>)";
    }
    out += ">];\n";
    for (const MachineBlock *successor : block->successors)
      out += fmt::format("  bb{} -> bb{}{};\n", block->id, successor->id,
                         successor == block->landingPad ? " [style=dashed]" : "");
  }
  return out + "}\n";
}

} // namespace dagwood
