/// \file
/// The check reads the finished code, so it does not matter which rule chose an instruction.
#include "Restrictions.h"

#include "Instructions.h"
#include "dagwood/IR/Module.h"

#include <algorithm>

namespace dagwood::x86 {
namespace {

bool usesSse(const MachineInstruction &instruction) {
  return std::ranges::any_of(instruction.operands, [](const MachineOperand &operand) {
    return operand.isRegister() && isSse(operand.reg);
  });
}

bool usesX87(const MachineInstruction &instruction) {
  const InstructionInfo &row = *instruction.info;
  return !row.has(Trait::Call) && (row.clobbers | row.implicitUses).contains(ST0);
}

} // namespace

bool forbidsSse(const MachineFunction &function) {
  const ir::AttributeList &attributes = function.source.attributes();
  return attributes.hasFeature("-sse") || attributes.hasFeature("-sse2");
}

void applyRestrictions(MachineFunction &function) {
  function.mayBorrowFloats = function.mayBorrowFloats && !forbidsSse(function);
  function.hasVectorRegisters = !forbidsSse(function);
}

void checkRestrictions(const MachineFunction &function) {
  bool lacksSse = forbidsSse(function), lacksX87 = function.source.attributes().hasFeature("-x87");
  if (!lacksSse && !lacksX87)
    return;
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      SourceLocation where = instruction.origin ? instruction.origin->location : function.location;
      if (lacksSse && usesSse(instruction))
        fail(where,
             "Dagwood needs SSE2 for floating point, and '{}' forbids it; compile it without "
             "-mno-sse, -mno-sse2 and -mgeneral-regs-only",
             function.symbol.name);
      if (lacksX87 && usesX87(instruction))
        fail(where,
             "a floating-point result or a long double needs the x87, and '{}' forbids it; "
             "compile it without -mno-x87, -mno-80387 and -mgeneral-regs-only",
             function.symbol.name);
    }
}

} // namespace dagwood::x86
