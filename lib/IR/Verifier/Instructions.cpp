/// \file
/// The rules that each instruction must keep by itself.
#include "Checks.h"
#include "dagwood/IR/Limits.h"

#include <algorithm>
#include <bit>

namespace dagwood::ir {
namespace {

/// Whether \p instruction has as many operands and blocks as Opcode.h lists for it.
bool hasRightShape(const Instruction &instruction) {
  std::size_t operands = instruction.operands.size(), blocks = instruction.blocks.size();
  switch (instruction.opcode) {
  case Opcode::Ret:
    return operands <= 1 && blocks == 0;
  case Opcode::Br:
    return operands == 0 && blocks == 1;
  case Opcode::CondBr:
    return operands == 1 && blocks == 2;
  case Opcode::Switch:
    return operands >= 1 && blocks == operands;
  case Opcode::JumpTable:
    return operands == 1 && blocks >= 1;
  case Opcode::Unreachable:
  case Opcode::Fence:
    return operands == 0 && blocks == 0;
  case Opcode::Phi:
  case Opcode::LandingPad:
    return true;
  case Opcode::GetElementPtr:
  case Opcode::Call:
    return operands >= 1;
  case Opcode::ICmp:
  case Opcode::FCmp:
  case Opcode::Store:
  case Opcode::InsertValue:
  case Opcode::ExtractElement:
  case Opcode::AtomicRmw:
    return operands == 2;
  case Opcode::Select:
  case Opcode::InsertElement:
  case Opcode::ShuffleVector:
  case Opcode::CmpXchg:
    return operands == 3;
  default:
    return operands == (isBinary(instruction.opcode) ? 2 : 1);
  }
}

void checkSwitch(const Operation &operation) {
  const Type *type = operation.operands[0]->type;
  operation.require(type->isInteger(), "an integer", type);
  std::vector<const ConstantInt *> cases;
  for (const Value *operand : operation.operands.subspan(1)) {
    operation.requireType(operand->type, type, "cases");
    if (!cases.emplace_back(operand->as<ConstantInt>()))
      fail(operation.location, "the cases of a 'switch' must be plain integers");
  }
  std::ranges::sort(cases, [](const ConstantInt *left, const ConstantInt *right) {
    return std::ranges::lexicographical_compare(left->words(), right->words());
  });
  auto repeated =
      std::ranges::adjacent_find(cases, [](const ConstantInt *left, const ConstantInt *right) {
        return std::ranges::equal(left->words(), right->words());
      });
  if (repeated != cases.end())
    fail(operation.location, "this 'switch' has two cases for {}", (*repeated)->wide().toString());
}

void checkTerminator(const Function &function, const Operation &operation) {
  const TypeTable &types = function.module.types;
  const Type *given = operation.operands.empty() ? types.voidType : operation.operands[0]->type;
  switch (operation.opcode) {
  case Opcode::Ret:
    return operation.requireType(given, function.signature.type->result(), "a value");
  case Opcode::CondBr:
    return operation.requireType(given, types.i1, "a condition");
  case Opcode::Switch:
    return checkSwitch(operation);
  case Opcode::JumpTable:
    return operation.requireType(given, types.word, "an index");
  case Opcode::IndirectBr:
    return operation.requireType(given, types.pointer, "an address");
  default:
    return;
  }
}

void checkAlignment(const Instruction &instruction) {
  if (!std::has_single_bit(instruction.alignment))
    fail(instruction.location, "the alignment must be a power of two");
}

void checkAccess(const Instruction &access, const Operation &operation) {
  operation.require(access.address()->type->isPointer(), "a pointer", access.address()->type);
  checkAlignment(access);
}

void checkAlloca(const Instruction &slot, const Operation &operation) {
  operation.require(slot.sourceType->isSized, "a type that has a size", slot.sourceType);
  operation.require(slot.operand(0)->type->isInteger(), "an integer count", slot.operand(0)->type);
  checkAlignment(slot);
}

void checkMemberAccess(const Instruction &instruction, const Operation &operation) {
  const Type *whole = instruction.operand(0)->type;
  const Type *member = memberAt(whole, instruction.indices());
  operation.require(member && instruction.indexCount != 0, "a type that has such a member", whole);
  if (instruction.is(Opcode::ExtractValue))
    return operation.requireType(instruction.type, member, "a result");
  operation.requireType(instruction.operand(1)->type, member, "a member");
  operation.requireType(instruction.type, whole, "a result");
}

void checkCall(const Function &caller, const Instruction &call, const Operation &operation) {
  const Signature &signature = *call.signature;
  const Type *type = signature.type;
  std::span<Value *> arguments = call.arguments();
  operation.require(call.callee()->type->isPointer(), "a pointer to a function",
                    call.callee()->type);
  operation.requireType(call.type, type->result(), "a result");
  if (arguments.size() != signature.parameters.size() || arguments.size() < type->count ||
      (arguments.size() > type->count && !type->isVariadic))
    fail(call.location, "this call has the wrong number of arguments for '{}'", toString(type));

  checkParameter(call.type, signature.result, call.location);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (index < type->count)
      operation.requireType(arguments[index]->type, type->parameters()[index], "an argument");
    checkParameter(arguments[index]->type, signature.parameters[index], call.location);
  }

  if (const Function *callee = call.calledFunction(); callee && callee->isIntrinsic()) {
    checkIntrinsicCall(call, *callee);
    if (callee->intrinsicName == "va_start" && !caller.signature.type->isVariadic)
      fail(call.location, "'llvm.va_start' needs a function whose parameters end in '...'");
  }
  if (const auto *assembly = call.callee()->as<InlineAsm>())
    checkInlineAsmCall(call, *assembly);
}

void checkOther(const Function &function, const Instruction &instruction,
                const Operation &operation) {
  switch (instruction.opcode) {
  case Opcode::FNeg:
    return operation.checkBinary();
  case Opcode::Freeze:
  case Opcode::Phi:
    for (const Value *operand : instruction.operands)
      operation.requireType(operand->type, instruction.type, "values");
    return;
  case Opcode::ICmp:
  case Opcode::FCmp:
    return operation.checkComparison(instruction.predicate);
  case Opcode::Select:
    return operation.checkSelect();
  case Opcode::Alloca:
    return checkAlloca(instruction, operation);
  case Opcode::Load:
  case Opcode::Store:
  case Opcode::CmpXchg:
  case Opcode::AtomicRmw:
    return checkAccess(instruction, operation);
  case Opcode::GetElementPtr:
    return operation.checkAddress(instruction.sourceType);
  case Opcode::Call:
    return checkCall(function, instruction, operation);
  case Opcode::VaArg:
    operation.require(instruction.type->isScalar(), "a scalar result", instruction.type);
    return operation.requireType(instruction.operand(0)->type, function.module.types.pointer,
                                 "a list");
  case Opcode::ExtractValue:
  case Opcode::InsertValue:
    return checkMemberAccess(instruction, operation);
  case Opcode::ExtractElement:
  case Opcode::InsertElement:
  case Opcode::ShuffleVector:
    return checkVectorInstruction(operation);
  default:
    return;
  }
}

/// As leafCount, but each lane of a vector counts.
std::uint64_t countScalars(const Type *type) {
  if (!type->containsVector || type->leafCount == 0 || type->leafCount > MaxValueLeaves)
    return type->leafCount;
  if (!type->isStruct())
    return type->count * countScalars(type->element);
  std::uint64_t count = 0;
  for (const Type *field : type->fields)
    count += countScalars(field);
  return count;
}

} // namespace

void checkValueType(const Type *type, SourceLocation where) {
  if (!type->isSized)
    fail(where, "no value can have the type '{}', which has no size", toString(type));
  if (std::uint64_t count = countScalars(type); count > MaxValueLeaves)
    fail(where, "this value has {} scalars in it, and the limit is {}: copy it with llvm.memcpy",
         count, MaxValueLeaves);
  if (type->size > MaxValueBytes)
    fail(where, "this value takes {} bytes, and the limit is {}: copy it with llvm.memcpy",
         type->size, MaxValueBytes);
}

void checkParameter(const Type *type, const ParameterAttributes &attributes, SourceLocation where) {
  if (attributes.isSignExtended && attributes.isZeroExtended)
    fail(where, "a value cannot be both 'signext' and 'zeroext'");
  if ((attributes.isSignExtended || attributes.isZeroExtended) && !type->isInteger())
    fail(where, "'signext' and 'zeroext' need an integer, not '{}'", toString(type));
  if (attributes.isByValue + attributes.isStructReturn == 0)
    return;
  if (!type->isPointer() || !attributes.pointee || !attributes.pointee->isSized)
    fail(where, "'byval' and 'sret' need a pointer to a type that has a size");
  if (attributes.isByValue && (attributes.isStructReturn || attributes.isInRegister))
    fail(where, "a 'byval' pointer cannot also be 'sret' or 'inreg'");
}

void checkInstruction(const Function &function, const Instruction &instruction) {
  Operation operation{instruction.opcode, instruction.type, instruction.operands,
                      instruction.location};
  if (!hasRightShape(instruction))
    fail(instruction.location, "this '{}' has the wrong number of operands",
         spelling(instruction.opcode));
  if (!instruction.type->isScalar() && !instruction.type->isVoid())
    checkValueType(instruction.type, instruction.location);

  if (isTerminator(instruction.opcode))
    checkTerminator(function, operation);
  else if (isBinary(instruction.opcode))
    operation.checkBinary();
  else if (isCast(instruction.opcode))
    operation.checkCast();
  else
    checkOther(function, instruction, operation);
  if (instruction.isAtomic())
    checkAtomic(instruction, operation);
}

} // namespace dagwood::ir
