/// \file
/// Copies constant expressions into instructions. The recursion is bounded by MaxNesting.
#include "ExpandConstants.h"

#include "dagwood/IR/Builder.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

Value *expand(Builder &builder, Value *value);

Value *expandExpression(Builder &builder, const ConstantExpression &expression) {
  std::vector<Value *> operands;
  for (Value *operand : expression.operands)
    operands.push_back(expand(builder, operand));
  Instruction *instruction = builder.create(expression.opcode, expression.type, operands);
  instruction->predicate = expression.predicate;
  instruction->sourceType = expression.sourceType;
  return instruction;
}

Value *expandAggregate(Builder &builder, const ConstantAggregate &aggregate) {
  const Type *type = aggregate.type;
  Value *whole = builder.undef(type);
  for (std::uint32_t index = 0; index < type->count; ++index) {
    Value *member = expand(builder, aggregate.members[index]);
    whole = type->isVector()
                ? builder.create(Opcode::InsertElement, type,
                                 {whole, member, builder.integer(builder.types.i32, index)})
                : builder.insertValue(whole, member, {&index, 1});
  }
  return whole;
}

Value *expand(Builder &builder, Value *value) {
  if (!needsExpansion(*value))
    return value;
  if (const auto *aggregate = value->as<ConstantAggregate>())
    return expandAggregate(builder, *aggregate);
  return expandExpression(builder, value->cast<ConstantExpression>());
}

} // namespace

bool needsExpansion(const Value &value) {
  if (const auto *expression = value.as<ConstantExpression>())
    return !expression->folded || expression->folded->subtracted;
  const auto *aggregate = value.as<ConstantAggregate>();
  return aggregate && std::ranges::any_of(aggregate->members, [](const Value *member) {
           return needsExpansion(*member);
         });
}

void expandConstants(Function &function, Instruction &user) {
  Builder builder(function);
  for (std::size_t index = 0; index < user.operands.size(); ++index) {
    builder.moveBefore(user.is(Opcode::Phi) ? user.blocks[index]->terminator() : user);
    user.operands[index] = expand(builder, user.operands[index]);
  }
}

} // namespace dagwood::ir
