/// \file
/// Sections, linkage, and the start and the end of a module.
///
/// Each definition names its own section, so definitions may be printed in any order.

#include "Directives.h"
#include "DebugLines.h"
#include "ExceptionTables.h"
#include "Spelling.h"

namespace dagwood {
namespace {

void printLine(std::string &out, std::string_view directive, const ir::Global &global) {
  startDirective(out, directive, global);
  out += '\n';
}

void printVisibility(std::string &out, const ir::Global &global) {
  if (global.visibility != ir::Visibility::Default)
    printLine(out, global.visibility == ir::Visibility::Hidden ? ".hidden" : ".protected", global);
}

/// Says what must be said of a name before it is used, if anything.
void announce(std::string &out, const ir::Global &global) {
  if (global.linkage == ir::Linkage::ExternWeak)
    printLine(out, ".weak", global);
  if (global.isDeclaration())
    printVisibility(out, global);
  Spelling spelling = spellingOf(global.symbol.name);
  if (spelling < Spelling::StandIn || global.isLocal())
    return;
  if (spelling == Spelling::Impossible)
    fail(global.location,
         "the assembler cannot spell the name @{}: rename it, or give it internal linkage",
         global.name);
  out += "\t.weakref\t";
  printSymbol(out, global.symbol);
  out += ", ";
  printName(out, global);
  out += '\n';
  // A name that only a .weakref mentions would be weak.
  if (global.isDeclaration() && !global.isWeak())
    printLine(out, ".globl", global);
}

} // namespace

void printSection(std::string &out, const Section &section) {
  if (section.group.empty() && section.uniqueId == 0 &&
      (section.name == ".text" || section.name == ".data")) {
    out += '\t';
    out += section.name;
    out += '\n';
    return;
  }
  out += "\t.section\t";
  if (section.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._") == std::string::npos)
    out += section.name;
  else
    printString(out, section.name);
  out += ",\"";
  out += section.flags;
  out += section.group.empty() ? "\",@" : "G\",@";
  out += section.type;
  if (section.entrySize != 0) {
    out += ',';
    printNumber(out, section.entrySize);
  }
  if (!section.group.empty()) {
    out += ',';
    printString(out, section.group);
    out += ",comdat";
  }
  if (section.uniqueId != 0)
    out += fmt::format(",unique,{}", section.uniqueId);
  out += '\n';
}

void printSectionOf(std::string &out, const ir::Global &global, const Section &usual) {
  printSection(out, global.placement ? *global.placement : usual);
}

void printAlignment(std::string &out, std::uint32_t bytes) {
  if (bytes <= 1)
    return;
  out += "\t.p2align\t";
  printNumber(out, std::countr_zero(bytes));
  out += '\n';
}

void printName(std::string &out, const ir::Global &global) {
  if (!global.isLocal() && spellingOf(global.symbol.name) == Spelling::StandIn)
    printQuotedName(out, global.symbol.name);
  else
    printSymbol(out, global.symbol);
}

void startDirective(std::string &out, std::string_view directive, const ir::Global &global) {
  out += '\t';
  out += directive;
  out += '\t';
  printName(out, global);
}

void printLinkage(std::string &out, const ir::Global &global, std::string_view type) {
  if (global.linkage == ir::Linkage::Private)
    return;
  if (!global.isLocal())
    printLine(out, global.isWeak() ? ".weak" : ".globl", global);
  printVisibility(out, global);
  startDirective(out, ".type", global);
  out += ", @";
  out += type;
  out += '\n';
}

void printModuleStart(std::string &out, const ir::Module &module) {
  if (!module.sourceFileName.empty()) {
    // The name goes into a table of C strings.
    out += "\t.file\t";
    printString(out, module.sourceFileName.c_str());
    out += '\n';
  }
  printSourceFiles(out, module);
  for (const auto &function : module.functions)
    announce(out, function->global);
  for (const ir::Global *variable : module.variables)
    announce(out, *variable);
  for (const ir::Global *alias : module.aliases)
    announce(out, *alias);
  if (!module.assembly.empty())
    out += "\t.text\n" + module.assembly;
}

void printModuleEnd(std::string &out, const ir::Module &module, const Target &target) {
  printVariables(out, module);
  printAliasesAndInitializers(out, module);
  printExceptionSlots(out, module);
  printRecords(out, module);
  printNotes(out, module, target);
  // Without this, the linker makes the stack executable.
  printSection(out, {".note.GNU-stack", ""});
}

std::string_view directiveFor(std::uint64_t bytes) {
  return bytes == 1   ? "\t.byte\t"
         : bytes == 2 ? "\t.short\t"
         : bytes == 4 ? "\t.long\t"
                      : "\t.quad\t";
}

} // namespace dagwood
