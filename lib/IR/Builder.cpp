/// \file
/// Makes instructions in a function's own arena.
#include "dagwood/IR/Builder.h"

#include <array>

namespace dagwood::ir {
namespace {

void setIndices(Arena &arena, Instruction &instruction, std::span<const std::uint32_t> indices) {
  instruction.indexList = arena.copy(indices).data();
  instruction.indexCount = static_cast<std::uint16_t>(indices.size());
}

} // namespace

void Builder::moveBefore(Instruction &instruction) {
  block = instruction.parent;
  position = &instruction;
  location = instruction.location;
  debugLocation = instruction.debugLocation;
}

void Builder::moveToEnd(Block &target) {
  block = &target;
  position = nullptr;
  if (!target.location.isKnown())
    target.location = location;
}

void Builder::insert(Instruction &instruction) {
  instruction.id = function.valueCount++;
  instruction.location = location;
  instruction.debugLocation = debugLocation;
  block->insert(instruction, position);
}

Value *Builder::integer(const Type *type, std::uint64_t bits) {
  return makeInteger(function.arena, type, bits);
}

Value *Builder::integer(const WideInt &value) {
  return makeInteger(function.arena, types.integer(value.width()), value);
}

Instruction *Builder::create(Opcode opcode, const Type *type, std::span<Value *const> operands,
                             std::span<Block *const> blocks) {
  auto &instruction = function.arena.make<Instruction>(opcode, type);
  instruction.operands = function.arena.copy(operands);
  instruction.blocks = function.arena.copy(blocks);
  insert(instruction);
  return &instruction;
}

Instruction *Builder::clone(const Instruction &original, const Type *type,
                            std::span<Value *const> operands) {
  auto &copy = function.arena.make<Instruction>(original);
  copy.type = type;
  copy.name = {};
  copy.operands = function.arena.copy(operands);
  copy.blocks = function.arena.copy<Block *>(original.blocks);
  insert(copy);
  return &copy;
}

Instruction *Builder::binary(Opcode opcode, Value *left, Value *right) {
  return create(opcode, left->type, {left, right});
}

Instruction *Builder::binary(Opcode opcode, Value *left, std::uint64_t constant) {
  return binary(opcode, left, integer(left->type, constant));
}

Instruction *Builder::compare(Predicate predicate, Value *left, Value *right) {
  Opcode opcode = predicate >= Predicate::Eq ? Opcode::ICmp : Opcode::FCmp;
  Instruction *comparison = create(opcode, types.i1, {left, right});
  comparison->predicate = predicate;
  return comparison;
}

Instruction *Builder::select(Value *condition, Value *ifTrue, Value *ifFalse) {
  return create(Opcode::Select, ifTrue->type, {condition, ifTrue, ifFalse});
}

Value *Builder::cast(Opcode opcode, Value *value, const Type *type) {
  return value->type == type ? value : create(opcode, type, {value});
}

Value *Builder::resize(Value *value, const Type *type, Opcode extension) {
  return cast(type->bits < value->type->bits ? Opcode::Trunc : extension, value, type);
}

Instruction *Builder::offset(Value *address, Value *bytes) {
  Instruction *sum = create(Opcode::GetElementPtr, types.pointer, {address, bytes});
  sum->sourceType = types.i8;
  return sum;
}

Value *Builder::offset(Value *address, std::int64_t bytes) {
  return bytes == 0 ? address : offset(address, integer(types.word, bytes));
}

Instruction *Builder::load(const Type *type, Value *address, std::uint32_t alignment) {
  Instruction *access = create(Opcode::Load, type, {address});
  access->alignment = alignment;
  return access;
}

Instruction *Builder::store(Value *value, Value *address, std::uint32_t alignment) {
  Instruction *access = create(Opcode::Store, types.voidType, {value, address});
  access->alignment = alignment;
  return access;
}

Instruction *Builder::stackSlot(const Type *type) {
  Builder atEntry = *this;
  atEntry.block = &function.entry();
  atEntry.position = function.entry().first;
  Instruction *slot = atEntry.create(Opcode::Alloca, types.pointer, {integer(types.i32, 1)});
  slot->sourceType = type;
  slot->alignment = type->alignment;
  return slot;
}

Instruction *Builder::extractValue(Value *aggregate, std::span<const std::uint32_t> indices) {
  Instruction *member =
      create(Opcode::ExtractValue, memberAt(aggregate->type, indices), {aggregate});
  setIndices(function.arena, *member, indices);
  return member;
}

Instruction *Builder::insertValue(Value *aggregate, Value *member,
                                  std::span<const std::uint32_t> indices) {
  Instruction *whole = create(Opcode::InsertValue, aggregate->type, {aggregate, member});
  setIndices(function.arena, *whole, indices);
  return whole;
}

Instruction *Builder::callIntrinsic(std::string_view name, const Type *result,
                                    std::span<Value *const> arguments,
                                    std::span<const Type *const> suffixes) {
  std::vector<const Type *> parameters;
  for (const Value *argument : arguments)
    parameters.push_back(argument->type);
  Function &callee = function.module.intrinsic(name, types.function(result, parameters), suffixes);

  std::vector<Value *> operands{&callee.global};
  operands.insert(operands.end(), arguments.begin(), arguments.end());
  Instruction *call = create(Opcode::Call, result, operands);
  call->signature = &callee.signature;
  return call;
}

Instruction *Builder::phi(const Type *type, std::span<Block *const> predecessors) {
  Instruction *merge = create(Opcode::Phi, type, {}, predecessors);
  merge->operands = function.arena.makeArray<Value *>(predecessors.size());
  return merge;
}

Instruction *Builder::branch(Block &target) {
  return create(Opcode::Br, types.voidType, {}, std::array{&target});
}

Instruction *Builder::branch(Value *condition, Block &ifTrue, Block &ifFalse) {
  return create(Opcode::CondBr, types.voidType, std::array{condition},
                std::array{&ifTrue, &ifFalse});
}

} // namespace dagwood::ir
