/// \file
/// Spells out the operations that the DAG builder has no row for. A DAG is one block and holds no
/// type wider than a double, so a loop, or a call that takes a `long double`, is easier to say in
/// IR.
///
/// The walk goes backwards. So it meets whatever an expansion has just inserted, and when it splits
/// a block, no instruction has to move twice.
#include "Expander.h"

#include "dagwood/IR/Pass.h"
#include "dagwood/IR/Replacements.h"
#include "dagwood/IR/RowTable.h"
#include "dagwood/Target/Target.h"

namespace dagwood::ir {

Global &Expander::external(std::string_view name, GlobalKind kind, const Type *type) {
  auto &global = function.arena.make<Global>(types.pointer);
  global.globalKind = kind;
  global.name = global.symbol.name = function.arena.copy(name);
  global.symbol.reach = function.module.libraryReach;
  global.valueType = type;
  return global;
}

Value *Expander::callLibrary(std::string_view name, const Type *result, List<Value *> arguments) {
  auto &signature = function.arena.make<Signature>();
  signature.parameters = function.arena.makeArray<ParameterAttributes>(arguments.size());
  std::vector<Value *> operands(1);
  std::vector<const Type *> parameters;
  std::int64_t freeRegisters = function.module.flags.numberOf("NumRegisterParameters");
  for (Value *argument : arguments) {
    if (!argument->type->isFloatingPoint()) {
      freeRegisters -= (argument->type->bits + types.word->bits - 1) / types.word->bits;
      signature.parameters[parameters.size()].isInRegister = freeRegisters >= 0;
      // Where a word is wider than an int, some ABIs want the sign in the rest of it.
      signature.parameters[parameters.size()].isSignExtended =
          argument->type->isInteger() && argument->type->bits == 32 && types.word->bits > 32;
    }
    operands.push_back(argument);
    parameters.push_back(argument->type);
  }
  signature.type = types.function(result, parameters);
  operands[0] = &external(name, GlobalKind::Function, signature.type);
  Instruction *call = create(Opcode::Call, result, operands);
  call->signature = &signature;
  return call;
}

Value *Expander::call(std::string_view intrinsic, const Type *result, List<Value *> arguments) {
  const Type *suffix = arguments.empty() ? result : arguments[0]->type;
  return callIntrinsic(intrinsic, result, arguments, {&suffix, 1});
}

Value *Expander::loadVolatile(const Type *type, Value *address, std::uint32_t alignment) {
  Instruction *access = load(type, address, alignment);
  access->set(Flag::Volatile);
  return access;
}

Value *Expander::spill(Value *value) {
  Instruction *slot = stackSlot(value->type);
  store(value, slot, slot->alignment);
  return slot;
}

Value *Expander::reload(Value *slot) {
  const auto &alloca = slot->cast<Instruction>();
  return load(alloca.sourceType, slot, alloca.alignment);
}

Value *Expander::pair(const Type *type, Value *first, Value *second) {
  return insertValue(insertValue(undef(type), first, std::array{0U}), second, std::array{1U});
}

Value *Expander::member(Value *aggregate, std::uint32_t index) {
  return extractValue(aggregate, {&index, 1});
}

Value *Expander::real(const Type *type, double number) {
  if (type == types.floatType)
    return makeFloat(function.arena, type,
                     std::bit_cast<std::uint32_t>(static_cast<float>(number)));
  return cast(type == types.half ? Opcode::FPTrunc : Opcode::FPExt,
              makeFloat(function.arena, types.doubleType, std::bit_cast<std::uint64_t>(number)),
              type);
}

Value *Expander::isNegative(Value *number) {
  const Type *bits = types.integer(number->type->bits);
  return compare(Predicate::Slt, cast(Opcode::BitCast, number, bits), zero(bits));
}

Block &Expander::addBlock() { return *added.emplace_back(&function.addBlock()); }

Block &Expander::splitAfter(Instruction &last) {
  Block &head = *last.parent, &tail = addBlock();
  for (Instruction *next = last.next; next; next = last.next) {
    head.remove(*next);
    // An alloca is part of the frame only while it is in the entry block.
    if (next->is(Opcode::Alloca) && next->operand(0)->is<ConstantInt>() && head.id == 0)
      head.insert(*next, head.first);
    else
      tail.insert(*next);
  }
  return tail;
}

namespace {

std::array<Expansions, 6> fragments() {
  return {atomicExpansions(), mathExpansions(), longDoubleExpansions(),
          callExpansions(),   copyExpansions(), softFloatExpansions()};
}

RowTable<Expansion> collectExpansions() {
  RowTable<Expansion> table;
  for (Expansions fragment : fragments())
    table.add(fragment);
  return table;
}

class Walk {
public:
  Walk(Function &function, const Target &target, RuleGate &gate)
      : function(function), target(target), expander(function, gate) {}

  void run() {
    callProfiler(expander, target.attributes.earlyProfiler);
    protectStack(expander);
    realignStack(expander);
    pinFloatOperations(expander);
    std::size_t count = function.blocks.size();
    // By id, what follows each block that has been split.
    std::vector<std::vector<Block *>> sequels;
    for (std::size_t id = 0; id < count; ++id) {
      expandBlock(*function.blocks[id]);
      if (expander.added.empty())
        continue;
      sequels.resize(count);
      sequels[id] = std::exchange(expander.added, {});
      for (Block *block : sequels[id])
        expandBlock(*block);
    }
    if (!sequels.empty())
      placeBlocks(sequels);
    if (hasLanding)
      prepareLandings(function);
    if (hasChanged)
      replacements.apply(function);
  }

private:
  bool isLeftToTarget(const Instruction &instruction) const {
    return target.buildsItself && target.buildsItself(target, instruction);
  }

  void expandBlock(Block &block) {
    static const RowTable<Expansion> table = collectExpansions();
    for (Instruction *at = block.last; at;) {
      Instruction &instruction = *at;
      hasLanding |= isLanding(instruction);
      const Expansion *row = table.find(instruction);
      Value *replacement = &instruction;
      if (row && (row->overridesTarget || !isLeftToTarget(instruction)) &&
          expander.gate.fire(row->rule)) {
        expander.moveBefore(instruction);
        replacement = row->expand(expander, instruction);
      }
      at = instruction.previous;
      if (replacement != &instruction) {
        if (replacement)
          replacements.replace(instruction, replacement);
        block.remove(instruction);
        hasChanged = true;
      }
    }
  }

  void placeBlocks(const std::vector<std::vector<Block *>> &sequels) {
    std::vector<Block *> order;
    for (std::size_t id = 0; id < sequels.size(); ++id) {
      for (Instruction &phi : function.blocks[id]->phis())
        for (Block *&predecessor : phi.blocks)
          if (!sequels[predecessor->id].empty())
            predecessor = sequels[predecessor->id].front();
      order.push_back(function.blocks[id]);
      order.insert(order.end(), sequels[id].rbegin(), sequels[id].rend());
    }
    function.setBlocks(std::move(order));
  }

  Function &function;
  const Target &target;
  Expander expander;
  Replacements replacements;
  bool hasChanged = false;
  bool hasLanding = false;
};

void expandOperations(Function &function, const Target &target, RuleGate &gate) {
  Walk(function, target, gate).run();
}

RuleList expansionRules(const Target &) {
  RuleList rules;
  for (Expansions fragment : fragments())
    for (const Expansion &row : fragment)
      rules.push_back(&row.rule);
  return rules;
}

} // namespace

extern const Pass ExpandPass{"expand",
                             IRForm,
                             runs<expandOperations>,
                             {&CallProfiler, &ProtectStack, &RealignStack, &PinFloat},
                             expansionRules};

} // namespace dagwood::ir
