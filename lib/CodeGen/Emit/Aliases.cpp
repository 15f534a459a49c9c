/// \file
/// Printing aliases, and the lists of functions that run before and after `main`.

#include "Directives.h"

namespace dagwood {
namespace {

void printAlias(std::string &out, const ir::Global &alias) {
  std::optional<ir::LinkTimeValue> value = ir::fold(*alias.initializer);
  if (!value || !value->symbol || value->subtracted || !value->symbol->isDefinedHere)
    fail(alias.location, "the alias @{} must stand for a place that this module defines",
         alias.name);
  out += '\n';
  printLinkage(out, alias, alias.valueType->isFunction() ? "function" : "object");
  startDirective(out, ".set", alias);
  out += ", ";
  printSymbol(out, *value->symbol, value->offset);
  out += '\n';
}

/// The linker sorts the sections by the priority in their names.
void printInitializers(std::string &out, std::span<const ir::Initializer> initializers,
                       std::uint32_t wordBytes, std::string_view array) {
  for (const ir::Initializer &initializer : initializers) {
    std::string name = fmt::format(".{}", array);
    if (initializer.priority != ir::Initializer::DefaultPriority)
      name += fmt::format(".{:05}", initializer.priority);
    std::string_view group = initializer.subject ? initializer.subject->comdat : "";
    printSection(out, {.name = name, .flags = "aw", .type = array, .group = group});
    printAlignment(out, wordBytes);
    out += directiveFor(wordBytes);
    printSymbol(out, *initializer.function);
    out += '\n';
  }
}

} // namespace

void printAliasesAndInitializers(std::string &out, const ir::Module &module) {
  for (const ir::Global *alias : module.aliases)
    printAlias(out, *alias);
  printInitializers(out, module.constructors, module.types.pointer->size, "init_array");
  printInitializers(out, module.destructors, module.types.pointer->size, "fini_array");
}

void printNotes(std::string &out, const ir::Module &module, const Target &target) {
  if (target.attributes.printNotes)
    target.attributes.printNotes(out, module);
}

} // namespace dagwood
