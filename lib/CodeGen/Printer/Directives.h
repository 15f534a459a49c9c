/// \file
/// What the parts of the printer share: sections, and the directives around a definition.
#pragma once

#include "dagwood/CodeGen/AsmPrinter.h"
#include "dagwood/IR/Module.h"

namespace dagwood {

/// An ELF section, in the terms of the `.section` directive.
struct Section {
  std::string name;                   ///< Such as ".data".
  std::string flags;                  ///< "a" is loaded, "w" writable, "x" code, "M" mergeable...
  std::string_view type = "progbits"; ///< "nobits" takes no room in the file.
  unsigned entrySize = 0;             ///< Of the pieces that the linker may merge.
  std::string_view group = {};        ///< The comdat group that it is kept or dropped with.
};

/// Switches to \p section.
void printSection(std::string &out, const Section &section);
/// Switches to the section of \p global, which is \p usual unless it asks for another.
void printSectionOf(std::string &out, const ir::Global &global, Section usual);
/// Pads to a multiple of \p bytes.
void printAlignment(std::string &out, std::uint32_t bytes);

/// Appends the name of \p global as a directive or a label takes it.
void printName(std::string &out, const ir::Global &global);
/// Starts a line with \p directive and the name of \p global.
void startDirective(std::string &out, std::string_view directive, const ir::Global &global);
/// Tells the linker who may see \p global, and that it is of the ELF type \p type.
void printLinkage(std::string &out, const ir::Global &global, std::string_view type);

/// Appends every variable that \p module defines.
void printVariables(std::string &out, const ir::Module &module); // ch05
/// Appends the pooled constants of \p function.
void printConstantPool(std::string &out, const MachineFunction &function); // ch07
/// Appends the jump tables of \p function.
void printJumpTables(std::string &out, const MachineFunction &function); // ch16
/// Changes \p section as the name, comdat and thread-locality of \p global ask. Returns true.
bool placeAsRequested(Section &section, const ir::Global &global); // ch16
/// Appends the aliases, constructors and destructors of \p module. Returns true.
bool printAliasesAndInitializers(std::string &out, const ir::Module &module); // ch16

} // namespace dagwood
