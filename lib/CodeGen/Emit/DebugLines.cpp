/// \file
/// Line tables. An instruction has the line of the IR instruction that it was made for, and one
/// with no line continues the line before it.

#include "DebugLines.h"

#include "dagwood/CodeGen/Frame/FrameLayout.h"

namespace dagwood {

void printSourceFiles(std::string &out, const ir::Module &module) {
  unsigned number = 0;
  for (const ir::DebugFile &file : module.debugFiles) {
    std::string path(file.name);
    if (!file.directory.empty() && !path.starts_with('/'))
      path = fmt::format("{}/{}", file.directory, path);
    out += fmt::format("\t.file\t{} ", ++number);
    printString(out, path.empty() ? "<unknown>" : path.c_str());
    out += '\n';
  }
}

DebugLines::DebugLines(std::string &out, const MachineFunction &function)
    : out(out), function(function) {
  moveTo(function.source.debugLocation);
  isInPrologue = true;
  if (needsUnwinding(function))
    out += "\t.cfi_startproc\n";
}

void DebugLines::finish() {
  if (needsUnwinding(function))
    out += "\t.cfi_endproc\n";
}

void DebugLines::moveTo(std::uint32_t location) {
  const ir::DebugLocation &next = function.source.module.debugLocations[location];
  bool isSame = next.file == current.file && next.line == current.line;
  if (next.line == 0 || (isSame && !isInPrologue))
    return;
  // A breakpoint on the function goes where its prologue ends.
  out += fmt::format("\t.loc\t{} {} {}{}\n", next.file + 1, next.line, next.column,
                     isInPrologue ? " prologue_end" : "");
  current = next;
  isInPrologue = false;
}

} // namespace dagwood
