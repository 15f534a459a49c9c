/// \file
/// Prints numbered code, and under it a line for each live interval.
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/CodeGen/RegAlloc/Allocation.h"

namespace dagwood {
namespace {

void dumpNumberedCode(std::string &out, const MachineFunction &function,
                      const Allocation &allocation) {
  for (const MachineBlock *block : loopsOf(function).order()) {
    out += fmt::format("{:5} bb{}: ; loop depth {}, frequency {:.3g}\n",
                       allocation.intervals.blockStart(loopsOf(function).rank(*block)), block->id,
                       loopsOf(function).loopOf(*block).depth, frequencyOf(function).of(*block));
    for (const MachineInstruction &instruction : *block) {
      out += instruction.number ? fmt::format("{:5}   ", readSlot(instruction.number)) : "        ";
      dumpInstruction(out, function, instruction);
      out += '\n';
    }
  }
}

void dumpInterval(std::string &out, const MachineFunction &function, const Allocation &allocation,
                  Register reg) {
  out += registerName(function.target, reg) + ":";
  for (const Segment &segment : allocation.intervals[reg].segments)
    out += fmt::format(" [{},{})", segment.start, segment.end);
  const Placement &placement = allocation[reg];
  if (placement.standsFor)
    out += " for " + registerName(function.target, placement.standsFor);
  else
    out += fmt::format(" cost {:.3g}", allocation.intervals[reg].spillCost);
  out += allocation.intervals[reg].isRough ? " rough" : "";
  if (placement.physical)
    out += " in " + registerName(function.target, placement.physical);
  out += placement.isSpilled ? " spilled\n" : "\n";
}

} // namespace

void dumpAllocation(std::string &out, const MachineFunction &function,
                    const Allocation &allocation) {
  out += fmt::format("intervals of {}\n", function.symbol.name);
  dumpNumberedCode(out, function, allocation);
  for (unsigned index = 0; index < function.registerCount(); ++index)
    if (Register reg = Register::virtualAt(index); !allocation.intervals[reg].segments.empty())
      dumpInterval(out, function, allocation, reg);
}

} // namespace dagwood
