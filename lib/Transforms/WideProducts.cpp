/// \file
/// Long multiplication, as it is done on paper, with a word for each digit.
#include "WideIntegers.h"

#include "dagwood/IR/Module.h"

namespace dagwood::ir {
namespace {

/// A number in a stack slot.
class Digits {
public:
  Digits(Builder &builder, Value *number)
      : builder(builder), slot(builder.stackSlot(number->type)) {
    builder.store(number, slot, slot->alignment);
  }

  /// The address of the digit that is \p position bytes more significant than the lowest.
  Value *at(Value *position) const {
    if (builder.function.module.layout.isBigEndian)
      position = builder.binary(
          Opcode::Sub, builder.integer(position->type, slot->sourceType->storeSize - 4), position);
    return builder.offset(slot, position);
  }

  /// That digit, with room for a product.
  Value *load(Value *position) const {
    return builder.resize(builder.load(builder.types.i32, at(position), 4), builder.types.i64);
  }

  Value *whole() const { return builder.load(slot->sourceType, slot, slot->alignment); }

private:
  Builder &builder;
  Instruction *slot;
};

void fill(Instruction &phi, Value *first, Value *later) {
  phi.operands[0] = first;
  phi.operands[1] = later;
}

} // namespace

Value *multiplyInLoop(Builder &builder, Value *left, Value *right) {
  const Type *word = builder.types.i32, *pair = builder.types.i64;
  const Type *type = builder.types.integer(alignUp(left->type->bits, 32));
  Digits x(builder, builder.resize(left, type)), y(builder, builder.resize(right, type));
  Digits product(builder, builder.zero(type));
  Value *end = builder.integer(word, type->storeSize);

  Function &function = builder.function;
  Block &before = builder.currentBlock(), &row = function.addBlock(), &column = function.addBlock();
  Block &nextRow = function.addBlock(), &after = function.addBlock();
  builder.branch(row);

  // Each row adds y, times one digit of x, to the product from that digit's position upwards.
  builder.moveToEnd(row);
  Instruction *start = builder.phi(word, std::array{&before, &nextRow});
  Value *factor = x.load(start);
  builder.branch(column);

  builder.moveToEnd(column);
  Instruction *position = builder.phi(word, std::array{&row, &column});
  Instruction *carry = builder.phi(pair, std::array{&row, &column});
  Value *sum =
      builder.binary(Opcode::Mul, factor, y.load(builder.binary(Opcode::Sub, position, start)));
  sum =
      builder.binary(Opcode::Add, builder.binary(Opcode::Add, sum, carry), product.load(position));
  builder.store(builder.resize(sum, word), product.at(position), 4);
  fill(*carry, builder.zero(pair), builder.binary(Opcode::LShr, sum, 32));
  fill(*position, start, builder.binary(Opcode::Add, position, 4));
  builder.branch(builder.compare(Predicate::Ne, position->operand(1), end), column, nextRow);

  builder.moveToEnd(nextRow);
  fill(*start, builder.zero(word), builder.binary(Opcode::Add, start, 4));
  builder.branch(builder.compare(Predicate::Ne, start->operand(1), end), row, after);

  builder.moveToEnd(after);
  return builder.resize(product.whole(), left->type);
}

// A product overflows if it is not what the product at twice the width is.
Value *expandCheckedProduct(Builder &builder, const Instruction &call) {
  Value *left = call.arguments()[0], *right = call.arguments()[1];
  Opcode extension = call.intrinsicName().starts_with('s') ? Opcode::SExt : Opcode::ZExt;
  const Type *twice = builder.types.integer(2 * left->type->bits);
  Value *wideLeft = builder.resize(left, twice, extension);
  Value *whole = multiplyInLoop(builder, wideLeft, builder.resize(right, twice, extension));
  Value *product = builder.resize(whole, left->type);
  Value *overflows =
      builder.compare(Predicate::Ne, whole, builder.resize(product, twice, extension));
  Value *result = builder.insertValue(builder.undef(call.type), product, std::array{0U});
  return builder.insertValue(result, overflows, std::array{1U});
}

} // namespace dagwood::ir
