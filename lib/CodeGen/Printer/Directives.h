/// \file
/// What the parts of the printer share: sections, and the directives around a definition.
#pragma once

#include "dagwood/CodeGen/AsmPrinter.h"
#include "dagwood/IR/Module.h"

namespace dagwood {

using ir::Section;

/// Switches to \p section.
void printSection(std::string &out, const Section &section);
/// Switches to the section of \p global, which is \p usual unless it asks for another.
void printSectionOf(std::string &out, const ir::Global &global, const Section &usual);
/// Pads to a multiple of \p bytes.
void printAlignment(std::string &out, std::uint32_t bytes);

/// Appends the name of \p global as a directive or a label takes it.
void printName(std::string &out, const ir::Global &global);
/// Starts a line with \p directive and the name of \p global.
void startDirective(std::string &out, std::string_view directive, const ir::Global &global);
/// Tells the linker who may see \p global, and that it is of the ELF type \p type.
void printLinkage(std::string &out, const ir::Global &global, std::string_view type);

/// Where the defined \p variable goes if it asks for nothing.
Section usualSection(const ir::Global &variable); // ch05

/// Appends every variable that \p module defines.
void printVariables(std::string &out, const ir::Module &module); // ch05
/// Appends the pooled constants of \p function.
void printConstantPool(std::string &out, const MachineFunction &function); // ch07
/// Appends the jump tables of \p function.
void printJumpTables(std::string &out, const MachineFunction &function); // ch16
/// Appends the strings that \p module has for the linker and for people.
void printRecords(std::string &out, const ir::Module &module); // ch16

/// Appends the address that the text `{@object offset}` at the start of \p text stands for, and
/// returns the length of that.
std::size_t printFrameReference(std::string &out, const MachineFunction &function, // ch16
                                std::string_view text);                            // ch16

/// Appends the aliases, constructors and destructors of \p module. Returns true.
bool printAliasesAndInitializers(std::string &out, const ir::Module &module); // ch16

} // namespace dagwood
