/// \file
/// Builds spill code from the rows that the target lists for each register class.
#include "SpillCode.h"

#include <algorithm>

namespace dagwood {
namespace {

/// The move of the widest class that has both registers and at most \p bits.
const InstructionInfo *findMove(const RegisterFile &file, Register to, Register from,
                                unsigned bits) {
  RegisterSet both{to, from};
  both.erase(file.stackPointer);
  const RegisterClassInfo *widest = nullptr;
  for (const RegisterClassInfo &info : file.classes)
    if (info.move && info.registerClass->members.includes(both) &&
        info.registerClass->type.bits() <= bits &&
        (!widest || info.registerClass->type.bits() > widest->registerClass->type.bits()))
      widest = &info;
  return widest ? widest->move : nullptr;
}

const RegisterClass *findClass(const Target &target, const InstructionInfo &row,
                               const InstructionInfo *RegisterClassInfo::*access) {
  auto found = std::ranges::find(target.registers.classes, &row, access);
  return found == target.registers.classes.end() ? nullptr : found->registerClass;
}

} // namespace

const RegisterClass *classLoadedBy(const Target &target, const InstructionInfo &row) {
  return findClass(target, row, &RegisterClassInfo::load);
}

const RegisterClass *classStoredBy(const Target &target, const InstructionInfo &row) {
  return findClass(target, row, &RegisterClassInfo::store);
}

FrameIndex SpillCode::createSlot(const RegisterClass &registerClass) {
  gate.count("spill slots");
  std::uint32_t size = spillSize(function.target, registerClass);
  std::uint32_t alignment =
      registerClass.type.isVector() ? std::min(size, function.frame.alignment) : size;
  return function.frame.add({FrameObject::Kind::SpillSlot, size, alignment});
}

MachineInstruction &SpillCode::access(MachineInstruction *position, const InstructionInfo &row,
                                      MachineOperand value, FrameIndex slot) {
  auto [base, index, displacement] = addressOf(slot);
  return block->insert(position, function.create(row, {value, base, index, displacement}, origin));
}

MachineInstruction &SpillCode::load(MachineInstruction *position,
                                    const RegisterClass &registerClass, Register to,
                                    FrameIndex slot) {
  gate.count("reloads");
  return access(position, *function.target.registers.classes[registerClass.id].load,
                MachineOperand::def(to), slot);
}

MachineInstruction &SpillCode::store(MachineInstruction *position,
                                     const RegisterClass &registerClass, Register from,
                                     FrameIndex slot) {
  gate.count("spill stores");
  return access(position, *function.target.registers.classes[registerClass.id].store,
                MachineOperand::use(from), slot);
}

MachineInstruction *SpillCode::move(MachineInstruction *position, Register to, Register from,
                                    unsigned bits) {
  if (to == from)
    return nullptr;
  const RegisterFile &file = function.target.registers;
  const InstructionInfo *row = findMove(file, to, from, bits);
  if (!row)
    fail(function.location, "in '{}': no instruction copies {} to {}", function.symbol.name,
         file.names[from.number()], file.names[to.number()]);
  gate.count("register copies");
  return &block->insert(
      position,
      function.create(*row, {MachineOperand::def(to), MachineOperand::use(from)}, origin));
}

void SpillCode::lower(MachineInstruction &instruction, unsigned bits) {
  if (instruction.is(generic::COPY))
    move(&instruction, instruction.operands[0].reg, instruction.operands[1].reg, bits);
  if (instruction.is(generic::COPY) || instruction.is(generic::UNDEF))
    block->remove(instruction);
}

} // namespace dagwood
