/// \file
/// Prints machine code from the rows alone, so it works at any stage and for any target.
#include "dagwood/CodeGen/Machine/MachinePrinter.h"

#include "dagwood/IR/Instruction.h"

namespace dagwood {
namespace {

void dumpAddress(std::string &out, const Target &target, std::span<const MachineOperand> address) {
  out += '[';
  for (const MachineOperand &part : address) {
    if (part.isNone() || (part == MachineOperand::immediate(0) && out.back() != '['))
      continue;
    out += out.back() == '[' ? "" : " + ";
    dumpOperand(out, target, part);
  }
  out += ']';
}

void dumpDefinitions(std::string &out, const MachineFunction &function,
                     const MachineInstruction &instruction) {
  const char *separator = "";
  for (const MachineOperand &operand : instruction.operands) {
    if (!operand.isDef())
      continue;
    out += std::exchange(separator, ", ");
    dumpOperand(out, function.target, operand);
    if (operand.isVirtual())
      out += fmt::format(":{}", function.classOf(operand.reg).name);
  }
  if (*separator)
    out += " = ";
}

} // namespace

std::string registerName(const Target &target, Register reg) {
  if (reg.isVirtual())
    return fmt::format("%v{}", reg.index());
  if (!reg)
    return "%none";
  std::string_view name = target.registers.names[reg.number()];
  return fmt::format("{}{}", name.starts_with('%') ? "" : "%", name);
}

std::string plainMnemonic(const Target *target, const InstructionInfo &row,
                          std::span<const MachineOperand> inputs) {
  std::vector operands(row.defCount, MachineOperand::none());
  operands.insert(operands.end(), inputs.begin(), inputs.end());
  std::string_view text = row.dumpName;
  std::string name;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '{') {
      name += text[at];
      continue;
    }
    if (target && text[at + 1] - '0' == row.conditionAt)
      target->syntax.printOperand(name, {&row, operands}, row.conditionAt, 'c');
    at = text.find('}', at);
  }
  return name;
}

void dumpOperand(std::string &out, const Target &target, const MachineOperand &operand) {
  switch (operand.kind) {
  case MachineOperand::Kind::None:
    out += '_';
    break;
  case MachineOperand::Kind::Use:
  case MachineOperand::Kind::Def:
    out += registerName(target, operand.reg);
    break;
  case MachineOperand::Kind::Immediate:
  case MachineOperand::Kind::Condition:
    out += std::to_string(operand.value());
    break;
  case MachineOperand::Kind::Symbol:
    out += fmt::format("@{}", operand.symbol->name);
    out += operand.value() != 0 ? fmt::format("{:+}", operand.value()) : "";
    out += operand.relocation != 0 ? fmt::format("#{}", operand.relocation) : "";
    break;
  case MachineOperand::Kind::Block:
    out += fmt::format("bb{}", operand.block->id);
    break;
  case MachineOperand::Kind::Frame:
    out += fmt::format("frame{}", operand.value());
    break;
  }
  if (operand.scale != 1)
    out += fmt::format("*{}", operand.scale);
}

void dumpInstruction(std::string &out, const MachineFunction &function,
                     const MachineInstruction &instruction) {
  dumpDefinitions(out, function, instruction);
  const InstructionInfo &row = *instruction.info;
  out += plainMnemonic(&function.target, row, instruction.operands.subspan(row.defCount));
  const char *separator = " ";
  for (int index = 0; index < std::ssize(instruction.operands); ++index) {
    if (instruction.operands[index].isDef() || index == row.conditionAt)
      continue;
    out += std::exchange(separator, ", ");
    if (index == row.addressAt) {
      dumpAddress(out, function.target, instruction.address().operands());
      index += AddressOperandCount - 1;
    } else {
      dumpOperand(out, function.target, instruction.operands[index]);
    }
  }
  if (instruction.isVolatile)
    out += " (volatile)";
  if (instruction.isInvoke)
    out += " (invoke)";
}

void dumpBlock(std::string &out, const MachineFunction &function, const MachineBlock &block) {
  out += fmt::format("bb{}:", block.id);
  if (block.origin && !block.origin->name.empty())
    out += fmt::format(" ; %{}", block.origin->name);
  if (block.isLandingPad())
    out += " (landing pad)";
  if (!block.successors.empty())
    out += " ->";
  for (const MachineBlock *successor : block.successors)
    out += fmt::format(" bb{}", successor->id);
  out += '\n';
  for (const MachineInstruction &instruction : block) {
    out += "  ";
    dumpInstruction(out, function, instruction);
    out += '\n';
  }
}

void dumpFunction(std::string &out, const MachineFunction &function) {
  constexpr std::string_view Kinds[] = {"local", "spill slot", "argument", "marker", "marker"};
  out += fmt::format("machine function @{}\n", function.symbol.name);
  unsigned index = 0;
  for (const FrameObject &object : function.frame.objects)
    out += fmt::format("  frame{}: {}, size {}, align {}\n", index++,
                       Kinds[static_cast<unsigned>(object.kind)], object.size, object.alignment);
  for (const MachineBlock *block : function.blocks)
    dumpBlock(out, function, *block);
  out += '\n';
}

} // namespace dagwood
