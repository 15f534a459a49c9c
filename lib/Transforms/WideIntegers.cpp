/// \file
/// Division, multiplication and floating-point conversion of integers wider than two words.
///
/// The legalizer turns these into library calls at two words. libgcc has no wider
/// routines, and a DAG cannot hold a loop, so the wider ones are written out in IR beforehand.
#include "dagwood/IR/Pass.h"

#include "ExpandBlocks.h"
#include "WideIntegers.h"
#include "dagwood/IR/Queries.h"
#include "dagwood/IR/Replacements.h"

#include <algorithm>
#include <array>

namespace dagwood::ir {
namespace {

constexpr Rule WideDivision{
    "expand-wide-division",
    "a division wider than two words is a loop that finds one bit at a time", 0, true};
constexpr Rule WideConversion{
    "expand-wide-conversion",
    "a conversion between floating point and more than two words shifts the significand", 0, true};

constexpr Rule WideProduct{"expand-wide-product",
                           "a product wider than 1024 bits is a loop over words in memory", 0,
                           true};

/// Written out in full, a product grows with the square of its width.
constexpr unsigned WidestUnrolledProduct = 1024;

bool isCheckedProduct(const Instruction &call) {
  return call.intrinsicName() == "umul.with.overflow" ||
         call.intrinsicName() == "smul.with.overflow";
}

bool isWide(const Instruction &instruction, const TypeTable &types) {
  if (instruction.type->isVector())
    return false; // One with wide lanes has been taken apart.
  unsigned twoWords = 2 * types.word->bits;
  switch (instruction.opcode) {
  case Opcode::Mul:
    return instruction.type->bits > WidestUnrolledProduct;
  case Opcode::Call:
    return isCheckedProduct(instruction) &&
           2 * instruction.operands.back()->type->bits > WidestUnrolledProduct;
  case Opcode::UDiv:
  case Opcode::SDiv:
  case Opcode::URem:
  case Opcode::SRem:
  case Opcode::FPToUI:
  case Opcode::FPToSI:
    return instruction.type->bits > twoWords;
  case Opcode::UIToFP:
  case Opcode::SIToFP:
    return instruction.operand(0)->type->bits > twoWords;
  default:
    return false;
  }
}

bool hasWideOperation(const Function &function) {
  for (const Block *block : function.blocks)
    for (const Instruction &instruction : block->instructions())
      if (isWide(instruction, function.module.types))
        return true;
  return false;
}

/// A value as a sign and a magnitude. An unsigned one has no sign.
struct Signed {
  Signed(Builder &builder, Value *value, bool isSigned) : magnitude(value) {
    if (!isSigned)
      return;
    isNegative = builder.compare(Predicate::Slt, value, builder.zero(value->type));
    magnitude = negateIf(builder, isNegative, value);
  }

  Value *magnitude;
  Value *isNegative = nullptr;
};

struct Division {
  Value *quotient, *remainder;
};

/// Ends the current block with the loop, and leaves the builder in a new block after it.
///
/// The dividend shifts out of one variable into the remainder, and the quotient shifts in behind.
Division divideUnsigned(Builder &builder, Value *dividend, Value *divisor) {
  const Type *type = dividend->type, *word = builder.types.i32;
  Block &before = builder.currentBlock(), &loop = builder.function.addBlock();
  builder.branch(loop);
  builder.moveToEnd(loop);
  std::array sources{&before, &loop};
  Instruction *digits = builder.phi(type, sources), *partial = builder.phi(type, sources);
  Instruction *count = builder.phi(word, sources);

  Value *nextDigit = builder.binary(Opcode::LShr, digits, type->bits - 1);
  Value *trial = builder.binary(Opcode::Or, builder.binary(Opcode::Shl, partial, 1), nextDigit);
  Value *fits = builder.compare(Predicate::Uge, trial, divisor);
  Value *remainder = builder.select(fits, builder.binary(Opcode::Sub, trial, divisor), trial);
  Value *shifted = builder.binary(Opcode::Shl, digits, 1);
  Value *quotient = builder.binary(Opcode::Or, shifted, builder.resize(fits, type));
  Value *left = builder.binary(Opcode::Sub, count, 1);
  std::ranges::copy(std::array{dividend, quotient}, digits->operands.begin());
  std::ranges::copy(std::array{builder.zero(type), remainder}, partial->operands.begin());
  std::ranges::copy(std::array{builder.integer(word, type->bits), left}, count->operands.begin());

  Block &after = builder.function.addBlock();
  builder.branch(builder.compare(Predicate::Ne, left, builder.zero(word)), loop, after);
  builder.moveToEnd(after);
  return {quotient, remainder};
}

Value *expandDivision(Builder &builder, const Instruction &division) {
  bool isSigned = division.is(Opcode::SDiv) || division.is(Opcode::SRem);
  Signed dividend(builder, division.operand(0), isSigned),
      divisor(builder, division.operand(1), isSigned);
  auto [quotient, remainder] = divideUnsigned(builder, dividend.magnitude, divisor.magnitude);
  if (division.is(Opcode::SDiv))
    return negateIf(builder, builder.binary(Opcode::Xor, dividend.isNegative, divisor.isNegative),
                    quotient);
  if (division.is(Opcode::SRem))
    return negateIf(builder, dividend.isNegative, remainder);
  return division.is(Opcode::UDiv) ? quotient : remainder;
}

Value *expandConversion(Builder &builder, const Instruction &conversion) {
  if (involves(conversion, TypeKind::Fp128))
    fail(conversion.location, "converting between fp128 and more than 128 bits is not supported");
  if (conversion.type->isInteger())
    return convertFloatToWide(builder, conversion.operand(0), conversion.type);
  Signed source(builder, conversion.operand(0), conversion.is(Opcode::SIToFP));
  const Type *type = conversion.type->isSoftFloat() ? builder.types.floatType : conversion.type;
  Value *result = builder.cast(Opcode::FPTrunc, convertWideToFloat(builder, source.magnitude, type),
                               conversion.type);
  return source.isNegative ? negateIf(builder, source.isNegative, result) : result;
}

Value *expand(Builder &builder, const Instruction &instruction, RuleGate &gate) {
  if (instruction.is(Opcode::Mul) || instruction.is(Opcode::Call)) {
    gate.fire(WideProduct);
    return instruction.is(Opcode::Mul)
               ? multiplyInLoop(builder, instruction.operand(0), instruction.operand(1))
               : expandCheckedProduct(builder, instruction);
  }
  bool isDivision = isBinary(instruction.opcode);
  gate.fire(isDivision ? WideDivision : WideConversion);
  return (isDivision ? expandDivision : expandConversion)(builder, instruction);
}

/// Empties \p block and puts its instructions back one by one, so that each moves only once however
/// many loops split the block.
void expandBlock(Builder &builder, Block &block, Replacements &replacements, RuleGate &gate) {
  Block *current = &block;
  Instruction *next = std::exchange(block.first, nullptr);
  block.last = nullptr;
  while (next) {
    Instruction &instruction = *std::exchange(next, next->next);
    if (!isWide(instruction, builder.types)) {
      // Only in the entry block is an alloca a fixed part of the frame.
      bool isFixed = block.id == 0 && instruction.is(Opcode::Alloca) &&
                     instruction.operand(0)->is<ConstantInt>();
      if (isFixed && current != &block)
        block.insert(instruction, block.last);
      else
        current->insert(instruction);
      continue;
    }
    builder.moveBefore(instruction);
    builder.moveToEnd(*current);
    replacements.replace(instruction, expand(builder, instruction, gate));
    current = &builder.currentBlock();
  }
}

void expandWideIntegers(Function &function, RuleGate &gate) {
  if (!hasWideOperation(function))
    return;
  Builder builder(function);
  Replacements replacements;
  expandBlocks(function, [&](Block &block) { expandBlock(builder, block, replacements, gate); });
  replacements.apply(function);
}

} // namespace

extern const Pass WideIntegersPass{"wide-integers",
                                   IRForm,
                                   runs<expandWideIntegers>,
                                   {&WideDivision, &WideConversion, &WideProduct}};

} // namespace dagwood::ir
