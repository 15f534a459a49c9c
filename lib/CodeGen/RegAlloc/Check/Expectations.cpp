/// \file
/// Runs SSA form symbolically, each block after those that dominate it.
#include "Expectations.h"

#include "../Spill/SpillCode.h"

namespace dagwood {
namespace {

using Expectations = AllocationChecker::Expectations;

class Recorder {
public:
  Recorder(const MachineFunction &function, Expectations &result)
      : function(function), result(result), virtuals(function.registerCount()) {
    result.blocks.resize(function.blockIdLimit());
  }

  void record(const MachineBlock &block) {
    // A block reads no register but those that are live-in, its own, and the stack pointer.
    for (unsigned number = 0; number < physicals.size(); ++number)
      physicals[number] = {SymbolicValue::Undefined};
    if (&block == function.blocks.front())
      for (Register reg : function.liveIn)
        physicals[reg.number()] = {SymbolicValue::FirstArgument + reg.number()};

    Expectations::BlockNames &names = result.blocks[block.id];
    names.firstPhi = nextName;
    const MachineInstruction *at = block.first();
    for (; at && at->is(generic::PHI); at = at->next)
      write(at->operands[0].reg, {nextName++});
    names.firstOther = nextName;
    for (Register reg : block.liveIn)
      write(reg, {nextName++});
    for (; at; at = at->next)
      if (at->is(generic::COPY))
        write(at->operands[0].reg, valueOf(at->operands[1].reg));
      else
        record(*at);
    names.end = nextName;
  }

  void recordPhiInputs(const MachineBlock &block) {
    for (const MachineInstruction *at = block.first(); at && at->is(generic::PHI); at = at->next)
      for (std::size_t index = 1; index < at->operands.size(); index += 2)
        result.phiInputs[pairKey(valueOf(at->operands[0].reg).name,
                                 at->operands[index + 1].block->id)] =
            valueOf(at->operands[index].reg);
  }

private:
  SymbolicValue &valueOf(Register reg) {
    return reg.isVirtual() ? virtuals[reg.index()] : physicals[reg.number()];
  }

  SymbolicValue write(Register reg, SymbolicValue value) {
    return valueOf(reg) = reg.isVirtual() ? value.cutTo(function.classOf(reg).type.bytes()) : value;
  }

  void record(const MachineInstruction &instruction) {
    const InstructionInfo &row = *instruction.info;
    std::vector<SymbolicValue> &values = result.values;
    std::size_t first = values.size(), count = instruction.operands.size();
    result.originals[&instruction] = {&row, count, first};
    auto widthOf = [&](std::size_t index) {
      if (row.addressAt >= 0 && index - row.addressAt < AddressOperandCount)
        return function.target.wordBytes();
      const RegisterClass *in =
          index < row.operandCount ? row.operands[index].registerClass : nullptr;
      return in ? in->type.bytes() : SymbolicValue::Whole;
    };
    values.resize(first + count);
    for (std::size_t index = 0; index < count; ++index)
      if (instruction.operands[index].isUse())
        values[first + index] = valueOf(instruction.operands[index].reg).cutTo(widthOf(index));
    for (Register reg : row.implicitUses)
      values.push_back(valueOf(reg));
    for (Register reg : row.clobbers)
      values.push_back(write(reg, {nextName++}));
    for (std::size_t index = 0; index < count; ++index)
      if (instruction.operands[index].isDef()) {
        values[first + index] = {nameResult(instruction)};
        write(instruction.operands[index].reg, values[first + index].cutTo(widthOf(index)));
      }
  }

  std::uint32_t nameResult(const MachineInstruction &instruction) {
    if (!isConstant(instruction))
      return nextName++;
    if (const InstructionInfo *form = instruction.info->memoryForms[0])
      result.storedConstants[form] = instruction.info;
    return result.nameConstant(function.target, instruction);
  }

  const MachineFunction &function;
  Expectations &result;
  std::uint32_t nextName = SymbolicValue::FirstResult;
  std::vector<SymbolicValue> virtuals;
  std::array<SymbolicValue, Register::PhysicalLimit> physicals;
};

} // namespace

std::uint32_t Expectations::nameConstant(const InstructionInfo *row,
                                         std::span<const MachineOperand> inputs) {
  std::string key = fmt::format("{}", static_cast<const void *>(row));
  for (const MachineOperand &input : inputs)
    key +=
        fmt::format(" {} {} {} {}", static_cast<int>(input.kind), input.relocation, input.value(),
                    static_cast<const void *>(input.isSymbol() ? input.symbol : nullptr));
  auto name = static_cast<std::uint32_t>(SymbolicValue::FirstConstant + constants.size());
  return constants.try_emplace(key, name).first->second;
}

std::uint32_t Expectations::nameConstant(const Target &target,
                                         const MachineInstruction &instruction) {
  if (instruction.is(generic::UNDEF))
    return SymbolicValue::Undefined;
  return nameConstant(classLoadedBy(target, *instruction.info) ? nullptr : instruction.info,
                      instruction.operands.subspan(1));
}

void AllocationChecker::remember(const MachineFunction &function) {
  expectations = std::make_shared<Expectations>();
  const MachineLoops &loops = loopsOf(function);
  Recorder recorder(function, *expectations);
  for (const MachineBlock *block : loops.order())
    recorder.record(*block);
  for (const MachineBlock *block : loops.order())
    recorder.recordPhiInputs(*block);
}

} // namespace dagwood
