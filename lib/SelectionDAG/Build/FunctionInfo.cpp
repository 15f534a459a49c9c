/// \file
/// Finds the values that cross blocks, and joins the blocks again at the end.
#include "dagwood/SelectionDAG/FunctionInfo.h"

#include "dagwood/CodeGen/Frame/FrameLayout.h"
#include "dagwood/IR/Constant.h"
#include "dagwood/IR/Pass.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Parts.h"

#include <algorithm>
#include <numeric>

namespace dagwood {

std::optional<std::uint32_t> fixedSizeOf(const ir::Instruction &alloca) {
  const auto *count = alloca.operand(0)->as<ir::ConstantInt>();
  if (!count)
    return std::nullopt;
  bool isVast = count->bits > MaxFrameBytes ||
                std::ranges::any_of(count->words().subspan(1), [](auto word) { return word != 0; });
  std::uint64_t size = (isVast ? MaxFrameBytes + 1 : count->bits) *
                       std::min<std::uint64_t>(alloca.sourceType->size, MaxFrameBytes + 1);
  if (size > MaxFrameBytes)
    fail(alloca.location, "this alloca is larger than any frame: the limit is {} bytes",
         MaxFrameBytes);
  if (alloca.parent->id != 0)
    return std::nullopt;
  // Two objects have different addresses, even if they are empty.
  return std::max<std::uint64_t>(size, 1);
}

void FunctionInfo::start(MachineFunction &function) {
  machine = &function;
  resultAddress = {};
  unnamedArguments.clear();
  hasFreeze = freezesVector = false;
  homes.assign(function.source.valueCount, {});
  phiInputs.clear();
  allocateFixedObjects();
  for (const ir::Block *block : function.source.blocks) {
    MachineBlock &machineBlock = *function.blocks.emplace_back(&function.createBlock());
    machineBlock.origin = block;
    machineBlock.addressSymbol = block->address;
    for (const ir::Instruction &instruction : block->instructions()) {
      hasFreeze |= instruction.is(ir::Opcode::Freeze);
      freezesVector |= instruction.is(ir::Opcode::Freeze) && instruction.type->containsVector;
      bool isPhi = instruction.is(ir::Opcode::Phi);
      if (isPhi)
        share(instruction, instruction);
      for (const ir::Value *operand : instruction.operands) {
        const auto *definition = operand->as<ir::Instruction>();
        if (isPhi || (definition ? definition->parent != block : block->id != 0))
          share(*operand, instruction);
        if (isPhi)
          phiInputs.push_back({&instruction, operand, {}});
        else if (definition)
          homes[definition->id].lastUser = &instruction;
      }
    }
  }
  sortPhiInputs();
}

void FunctionInfo::allocateFixedObjects() {
  for (const ir::Instruction &instruction : machine->source.entry().instructions()) {
    if (!instruction.is(ir::Opcode::Alloca) || instruction.alignment > machine->frame.alignment)
      continue;
    if (std::optional<std::uint32_t> size = fixedSizeOf(instruction))
      homes[instruction.id].object = machine->frame.add(
          {.size = *size, .alignment = instruction.alignment, .height = instruction.height});
  }
}

/// Constants and frame addresses need no register: each block makes its own.
void FunctionInfo::share(const ir::Value &value, const ir::Instruction &user) {
  const auto *local = value.as<ir::Local>();
  if (local && !homes[local->id].reg && !homes[local->id].object)
    homes[local->id].reg = createRegisters(local->type, user.location);
}

Register FunctionInfo::createRegisters(const ir::Type *type, SourceLocation where) {
  const Lowering &lowering = *machine->target.lowering;
  Register first = Register::virtualAt(machine->registerCount());
  leaves.clear();
  ir::flatten(type, leaves);
  for (const ir::Leaf &leaf : leaves) {
    PartLayout layout = registerPartsOf(*machine, valueTypeOf(leaf.type, where), where);
    for (unsigned part = 0; part < layout.count; ++part)
      machine->createRegister(lowering.classFor(layout.type));
  }
  return first;
}

/// A counting sort by predecessor, so that no block has to search a phi for its own entry.
void FunctionInfo::sortPhiInputs() {
  auto forEachInput = [&](auto visit) {
    for (PhiInput *input = phiInputs.data(); input != phiInputs.data() + phiInputs.size();)
      for (const ir::Block *predecessor : input->phi->blocks)
        visit(*input++, predecessor->id);
  };
  firstInput.assign(machine->blocks.size() + 2, 0);
  forEachInput([&](PhiInput &, unsigned block) { ++firstInput[block + 2]; });
  std::partial_sum(firstInput.begin(), firstInput.end(), firstInput.begin());
  inputsByBlock.resize(phiInputs.size());
  forEachInput(
      [&](PhiInput &input, unsigned block) { inputsByBlock[firstInput[block + 1]++] = &input; });
}

void FunctionInfo::finish() {
  // Backwards, because each phi goes in at the top of its block.
  for (std::span<const PhiInput> rest = phiInputs; !rest.empty();) {
    const ir::Instruction &phi = *rest.back().phi;
    createPhis(blockFor(*phi.parent), phi, rest.last(phi.blocks.size()));
    rest = rest.first(rest.size() - phi.blocks.size());
  }
  formInvokes(*machine);
  machine->rebuildEdges();
}

void FunctionInfo::createPhis(MachineBlock &block, const ir::Instruction &phi,
                              std::span<const PhiInput> inputs) {
  leaves.clear();
  ir::flatten(phi.type, leaves);
  unsigned partCount = 0;
  for (const ir::Leaf &leaf : leaves)
    partCount += registerPartsOf(*machine, valueTypeOf(leaf.type, {}), {}).count;

  for (unsigned part = partCount; part-- > 0;) {
    MachineInstruction &created = machine->create(generic::PHI, {}, &phi);
    std::span operands = machine->createOperands(1 + 2 * inputs.size());
    std::size_t count = 0;
    operands[count++] = MachineOperand::def(registerOf(phi) + part);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      if (!inputs[index].reg)
        continue; // Nothing reaches that predecessor.
      operands[count++] = MachineOperand::use(inputs[index].reg + part);
      operands[count++] = MachineOperand::label(blockFor(*phi.blocks[index]));
    }
    created.operands = operands.first(count);
    block.insert(block.first(), created);
  }
}

/// Starts the machine function, with a register for each value that crosses blocks.
static void shareValues(PassContext &context, const ir::Function &source, FunctionInfo &info) {
  Arena memory; // Each function takes over that of the one before.
  if (info.hasFunction())
    memory.swap(info.function().arena);
  auto &function =
      context.make<MachineFunction>(*context.target, source, source.global.symbol, source.index);
  memory.reset();
  function.arena.swap(memory);
  function.location = source.global.location;
  function.hasVectorRegisters = function.target.lowering->vectorType.isVector();
  applyAssumptions(function);
  info.start(function);
}

extern const Pass ShareValuesPass{"share-values", IRForm, runs<shareValues>};

} // namespace dagwood
