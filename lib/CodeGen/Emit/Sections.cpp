/// \file
/// Globals that ask for a place of their own: named sections, comdat groups and thread-local data.
///
/// The assembler wants the same flags each time that a section is named. So they are worked out for
/// the whole module first: a section allows whatever its name implies or any of its contents need.
#include "dagwood/CodeGen/Emit/Sections.h"

#include "Directives.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"

#include <algorithm>
#include <map>

namespace dagwood {
namespace {

constexpr Section Text{".text", "ax"}, Data{".data", "aw"};
/// The loader writes addresses into this one, and then makes it read-only.
constexpr Section Relocated{".data.rel.ro", "aw"};
constexpr Section ThreadData{".tdata", "awT"}, ThreadZeros{".tbss", "awT", "nobits"};

/// The sections that ELF gives a meaning. Each covers the names that add a dot and a suffix, too.
constexpr Section KnownSections[] = {
    Text,
    Data,
    ThreadData,
    ThreadZeros,
    {".rodata", "a"},
    {".bss", "aw", "nobits"},
    {".sbss", "aw", "nobits"},
    {".init_array", "aw", "init_array"},
    {".fini_array", "aw", "fini_array"},
    {".preinit_array", "aw", "preinit_array"},
    {".note", "a", "note"},
};

const Section *knownSection(std::string_view name) {
  for (const Section &known : KnownSections)
    if (name.starts_with(known.name) && (name == known.name || name[known.name.size()] == '.'))
      return &known;
  return nullptr;
}

bool has(std::string_view flags, char flag) { return flags.find(flag) != std::string_view::npos; }

/// What the contents of a named section need of it.
struct Needs {
  std::string flags;
  bool isAllZeros = true; ///< `#pragma clang section bss` has put everything there.
};

class Placer {
public:
  Placer(ir::Module &module, const Options &options) : module(module), options(options) {}

  void noteNeeds(const ir::Global &global) {
    std::string_view name = requestedName(global);
    if (name.empty())
      return;
    Section natural = naturalSection(global);
    const Section *known = knownSection(name);
    Needs &needs = named[name];
    std::string_view others = known ? known->flags : needs.flags;
    if (!others.empty() && has(others, 'T') != global.symbol.isThreadLocal)
      fail(global.location,
           "@{} cannot go in the section '{}': one of them is thread-local, and the "
           "other is not",
           global.name, name);
    if (known && known->type == "nobits" && !isAllZeros(global))
      fail(global.location, "@{} cannot go in the section '{}', which holds only zeros",
           global.name, name);
    needs.flags += natural.flags;
    needs.flags = inOrder(needs.flags + std::string(others));
    needs.isAllZeros &= global.section.empty() && natural.type == "nobits";
  }

  void place(ir::Global &global) {
    Section section = naturalSection(global);
    std::string_view name = requestedName(global);
    bool isAlone =
        global.isRetained || (global.function ? options.functionSections : options.dataSections);
    if (!name.empty())
      section = namedSection(name);
    else if (isAlone && (section.entrySize == 0 || global.isRetained))
      section.name = module.arena.copy(fmt::format("{}.{}", section.name, global.symbol.name));
    else if (global.comdat.empty() &&
             (global.function || section.name == usualSection(global).name))
      return;
    if (global.isRetained) {
      section.flags = module.arena.copy(fmt::format("{}R", section.flags));
      section.uniqueId = ++uniqueCount;
    }
    section.group = global.comdat;
    global.placement = &module.arena.make<Section>(section);
  }

private:
  /// Those of \p flags that a named section can have, once each.
  static std::string inOrder(std::string_view flags) {
    std::string kept;
    std::ranges::copy_if(std::string_view("awxT"), std::back_inserter(kept),
                         [&](char flag) { return has(flags, flag); });
    return kept;
  }

  static bool isAllZeros(const ir::Global &global) {
    return global.initializer && (global.initializer->isUndef() || ir::isZero(*global.initializer));
  }

  /// Where \p global goes for what it is.
  Section naturalSection(const ir::Global &global) const {
    if (global.function)
      return Text;
    bool takesNoRoom = isAllZeros(global) && options.zerosInBss;
    if (global.symbol.isThreadLocal)
      return takesNoRoom ? ThreadZeros : ThreadData;
    if (global.isConstant && global.needsRelocation)
      return Relocated;
    return global.isConstant || takesNoRoom ? usualSection(global) : Data;
  }

  /// The section that an attribute or `#pragma clang section` names for \p global, if any.
  std::string_view requestedName(const ir::Global &global) const {
    if (!global.section.empty() || global.symbol.isThreadLocal)
      return global.section;
    if (global.function)
      return global.function->attributes().valueOf("implicit-section-name");
    if (global.isConstant && global.needsRelocation)
      return global.attributes.valueOf("relro-section");
    return global.attributes.valueOf(global.isConstant                         ? "rodata-section"
                                     : naturalSection(global).type == "nobits" ? "bss-section"
                                                                               : "data-section");
  }

  Section namedSection(std::string_view name) {
    const Needs &needs = named[name];
    const Section *known = knownSection(name);
    Section section{name, module.arena.copy(std::string_view(needs.flags))};
    section.type = known ? known->type : needs.isAllZeros ? "nobits" : "progbits";
    // Other definitions may have gone under this name with its usual flags.
    if (known && (known->flags != section.flags || name.starts_with(".rodata.str") ||
                  name.starts_with(".rodata.cst")))
      section.uniqueId = 1;
    return section;
  }

  ir::Module &module;
  const Options &options;
  std::map<std::string_view, Needs> named;
  unsigned uniqueCount = 1;
};

void printStrings(std::string &out, const Section &section, std::span<const std::string> strings) {
  for (const std::string &text : strings) {
    printSection(out, section);
    out += "\t.asciz\t";
    printString(out, text);
    out += '\n';
  }
}

} // namespace

void assignSections(ir::Module &module, const Options &options) {
  std::vector<ir::Global *> definitions = module.variables;
  for (const auto &function : module.functions)
    definitions.push_back(&function->global);
  std::erase_if(definitions, [](const ir::Global *global) { return global->isDeclaration(); });

  Placer placer(module, options);
  for (const ir::Global *global : definitions)
    placer.noteNeeds(*global);
  for (ir::Global *global : definitions)
    placer.place(*global);
}

void printRecords(std::string &out, const ir::Module &module) {
  constexpr std::string_view DependentLibraries = "0x6fff4c04";
  printStrings(out, {".deplibs", "MS", DependentLibraries, 1}, module.libraries);
  printStrings(out, {".GCC.command.line", "MS", "progbits", 1}, module.commandLines);
}

} // namespace dagwood
