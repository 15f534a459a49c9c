/// \file
/// Globals that ask for a place of their own: named sections, comdat groups and thread-local data.
///
/// A section whose name the assembler knows gets the flags that the assembler expects of it.

#include "Directives.h"

namespace dagwood {
namespace {

/// A section that ELF gives a meaning. It covers the names that add a dot and a suffix, too.
struct KnownSection {
  std::string_view name, flags, type;
};

constexpr KnownSection KnownSections[] = {
    {".text", "ax", "progbits"},
    {".data", "aw", "progbits"},
    {".bss", "aw", "nobits"},
    {".tdata", "awT", "progbits"},
    {".tbss", "awT", "nobits"},
    {".init_array", "aw", "init_array"},
    {".fini_array", "aw", "fini_array"},
    {".preinit_array", "aw", "preinit_array"},
    {".note", "a", "note"},
};

Section namedSection(const ir::Global &global, const Section &usual) {
  std::string name(global.section);
  for (const KnownSection &known : KnownSections)
    if ((name + '.').starts_with(std::string(known.name) + '.'))
      return {name, std::string(known.flags), known.type};
  // What else is in the section is unknown, so it cannot be merged or left out of the file.
  return {name, usual.entrySize != 0 ? "a" : usual.flags};
}

} // namespace

bool placeAsRequested(Section &section, const ir::Global &global) {
  if (global.symbol.isThreadLocal)
    section =
        section.type == "nobits" ? Section{".tbss", "awT", "nobits"} : Section{".tdata", "awT"};
  if (!global.section.empty())
    section = namedSection(global, section);
  section.group = global.comdat;
  return true;
}

} // namespace dagwood
