/// \file
/// What the parts of the printer share: sections, and the directives around a definition.
#pragma once

#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/IR/Module.h"

namespace dagwood {

using ir::Section;

void printSection(std::string &out, const Section &section);
/// Switches to the section of \p global, which is \p usual unless it asks for another.
void printSectionOf(std::string &out, const ir::Global &global, const Section &usual);
/// The start of a line that holds a number of 1, 2, 4 or 8 \p bytes.
std::string_view directiveFor(std::uint64_t bytes);

/// Pads to a multiple of \p bytes.
void printAlignment(std::string &out, std::uint32_t bytes);

/// Appends the name of \p global as a directive or a label takes it.
void printName(std::string &out, const ir::Global &global);
/// Starts a line with \p directive and the name of \p global.
void startDirective(std::string &out, std::string_view directive, const ir::Global &global);
/// Tells the linker who may see \p global, and that it is of the ELF type \p type.
void printLinkage(std::string &out, const ir::Global &global, std::string_view type);

/// Where the defined \p variable goes if it asks for nothing.
Section usualSection(const ir::Global &variable);

void printVariables(std::string &out, const ir::Module &module);
void printConstantPool(std::string &out, const MachineFunction &function);
void printJumpTables(std::string &out, const MachineFunction &function);
/// Appends the strings that \p module has for the linker and for people.
void printRecords(std::string &out, const ir::Module &module);

/// Appends the address that the text `{@object offset}` at the start of \p text stands for, and
/// returns the length of that.
std::size_t printFrameReference(std::string &out, const MachineFunction &function,
                                std::string_view text);

/// Appends the aliases, constructors and destructors of \p module.
void printAliasesAndInitializers(std::string &out, const ir::Module &module);

/// Appends what comes before the functions. It fails on a name that the assembler cannot spell.
void printModuleStart(std::string &out, const ir::Module &module);

/// Appends what comes after the functions: the variables, above all.
void printModuleEnd(std::string &out, const ir::Module &module, const Target &target);

/// Appends the notes that \p target has for the linker.
void printNotes(std::string &out, const ir::Module &module, const Target &target);

} // namespace dagwood
