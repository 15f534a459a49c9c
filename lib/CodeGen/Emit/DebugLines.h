/// \file
/// The directives from which the assembler builds a line table and an unwind table.
#pragma once

#include "Directives.h"

namespace dagwood {

/// Numbers the source files that the debug locations of \p module name.
void printSourceFiles(std::string &out, const ir::Module &module);

/// Appends the directives that open and close one function, and those that give its lines.
class DebugLines {
public:
  /// Opens \p function, whose label \p out ends with.
  DebugLines(std::string &out, const MachineFunction &function);

  /// Gives the line of \p instruction, which is about to be printed, if that is a new one.
  void before(const MachineInstruction &instruction) {
    if (function.source.debugLocation != 0 && instruction.origin)
      moveTo(instruction.origin->debugLocation);
  }

  /// Closes the function.
  void finish();

private:
  void moveTo(std::uint32_t location);

  std::string &out;
  const MachineFunction &function;
  ir::DebugLocation current;
  bool isInPrologue = false;
};

} // namespace dagwood
