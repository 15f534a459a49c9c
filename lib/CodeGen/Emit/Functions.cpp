/// \file
/// Printing a finished function.
///
/// The only generic rows left by now are copies, which print as their class's move, and undefined
/// values, which need no instruction.

#include "DebugLines.h"
#include "Directives.h"
#include "ExceptionTables.h"

namespace dagwood {
namespace {

/// The move that copies all that \p to and \p from can both hold.
const InstructionInfo &moveBetween(const MachineFunction &function, Register to, Register from) {
  const RegisterFile &registers = function.target.registers;
  const RegisterClassInfo *widest = nullptr;
  for (const RegisterClassInfo &candidate : registers.classes) {
    const RegisterClass &registerClass = *candidate.registerClass;
    // The stack pointer is in no class, but any integer move takes it.
    auto accepts = [&](Register reg) {
      return registerClass.members.contains(reg) ||
             (reg == registers.stackPointer && registerClass.type.isInteger());
    };
    if (accepts(to) && accepts(from) &&
        (!widest || registerClass.type.bits() > widest->registerClass->type.bits()))
      widest = &candidate;
  }
  if (!widest)
    fail(function.location, "no instruction copies {} to {}", registers.names[from.number()],
         registers.names[to.number()]);
  return *widest->move;
}

void printCopy(std::string &out, const MachineFunction &function, MachineInstruction copy) {
  Register to = copy.operands[0].reg;
  Register from = copy.operands[1].reg;
  if (to == from)
    return;
  copy.info = &moveBetween(function, to, from);
  printInstruction(out, function, copy);
}

void printLabel(std::string &out, const Symbol &symbol) {
  printSymbol(out, symbol);
  out += ":\n";
}

void printBlockStart(std::string &out, const MachineFunction &function, const MachineBlock &block) {
  // Aligning a loop is not worth the longest paddings.
  if (block.alignment > 1)
    out += fmt::format("\t.p2align\t{},,{}\n", std::countr_zero(block.alignment),
                       block.alignment * 5 / 8);
  if (block.addressSymbol)
    printLabel(out, *block.addressSymbol);
  if (&block != function.blocks.front()) {
    printBlockLabel(out, function, block);
    out += ":\n";
  }
}

void printBody(std::string &out, const MachineFunction &function) {
  DebugLines lines(out, function);
  for (const MachineBlock *block : function.blocks) {
    printBlockStart(out, function, *block);
    for (const MachineInstruction &instruction : *block) {
      lines.before(instruction);
      if (instruction.is(generic::COPY))
        printCopy(out, function, instruction);
      else if (!instruction.is(generic::UNDEF) && !instruction.info->mnemonic.empty())
        printInstruction(out, function, instruction);
    }
  }
  lines.finish();
}

void printFunction(std::string &out, const MachineFunction &function) {
  const ir::Global &global = function.source.global;
  out += '\n';
  printSectionOf(out, global, {".text", "ax"});
  printLinkage(out, global, "function");
  std::uint32_t usual =
      function.source.optimizesForSize() ? 4 : function.target.syntax.functionAlignment;
  printAlignment(out, std::max(function.symbol.alignment, usual));
  printName(out, global);
  out += ":\n";
  if (function.symbol.ownEntry)
    printLabel(out, *function.symbol.ownEntry);
  // The program may still compare the address of a block that nothing reaches.
  for (const Symbol *label : function.orphanedLabels)
    printLabel(out, *label);
  printBody(out, function);
  startDirective(out, ".size", global);
  out += ", .-";
  printSymbol(out, function.symbol);
  out += '\n';
  printConstantPool(out, function);
  printJumpTables(out, function);
  printExceptionTable(out, function);
}

void printAssembly(AssemblyText &assembly, MachineFunction &function, PassContext &context) {
  context.result.warnings = std::move(function.warnings);
  assembly.text.clear();
  printFunction(assembly.text, function);
}

void appendText(std::string &out, const AssemblyText &assembly) { out += assembly.text; }

} // namespace

const Form Assembly{.scope = Form::Scope::Function,
                    .print = prints<appendText>,
                    .printStart = prints<printModuleStart>,
                    .printEnd = prints<printModuleEnd>};

extern const Pass PrintPass{"print", Assembly, runs<printAssembly>};

} // namespace dagwood
