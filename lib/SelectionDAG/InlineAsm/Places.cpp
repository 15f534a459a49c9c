/// \file
/// Decides for each operand of an `asm` statement between a constant, a register and memory.
#include "Statement.h"
#include "dagwood/IR/Addresses.h"
#include "dagwood/SelectionDAG/Calls.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Parts.h"

#include <algorithm>
#include <charconv>

namespace dagwood {
namespace {

using Kind = AsmPlace::Kind;

std::optional<ir::LinkTimeValue> constantOf(const ir::Value *value) {
  std::optional<ir::LinkTimeValue> folded;
  if (value && value->isConstant() && !value->type->isFloatingPoint())
    folded = ir::fold(*value);
  if (folded && value->type->isInteger(1))
    folded->offset &= 1;
  return folded && folded->symbol && folded->symbol->isThreadLocal ? std::nullopt : folded;
}

bool isAbsolute(const ir::LinkTimeValue &address) {
  return !address.symbol || address.symbol->reach == Reach::Absolute;
}

/// A machine that has no use for the global offset table's address starts from its program counter.
bool needsNoBase(const Target &target, const ir::LinkTimeValue &address) {
  return isAbsolute(address) ||
         (address.symbol->reach == Reach::Relative && !target.offsetTable.find &&
          fitsSigned(address.offset, SymbolOffsetBits));
}

/// What one alternative of one constraint allows.
struct Choices {
  std::optional<unsigned> tie;
  std::vector<Register> registers;
  bool allowsConstant = false;
  bool allowsMemory = false;
};

void addLetter(const AsmDialect &dialect, char letter,
               const std::optional<ir::LinkTimeValue> &constant, Choices &choices) {
  if (letter == 'g' || letter == 'X' || letter == 'p')
    for (char each : std::string_view(letter == 'p' ? "r" : "imr"))
      addLetter(dialect, each, constant, choices);

  choices.allowsMemory |= dialect.memoryLetters.find(letter) != std::string_view::npos;
  for (const AsmRegisterLetter &known : dialect.registerLetters)
    if (known.letter == letter && choices.registers.empty())
      choices.registers.assign(known.registers.begin(), known.registers.end());
  if (!constant)
    return;
  choices.allowsConstant |= letter == 'i' || letter == (constant->symbol ? 's' : 'n');
  for (const AsmConstantLetter &known : dialect.constantLetters)
    choices.allowsConstant |=
        known.letter == letter && !constant->symbol && known.accepts(constant->offset);
}

Choices readChoices(const AsmStatement &statement, std::string_view codes,
                    const std::optional<ir::LinkTimeValue> &constant) {
  Choices choices;
  for (std::size_t length = 0; !codes.empty();
       codes.remove_prefix(std::min(length, codes.size()))) {
    unsigned number = 0;
    length = std::from_chars(codes.data(), codes.data() + codes.size(), number).ptr - codes.data();
    if (length != 0) {
      choices.tie = number;
    } else if (codes[0] == '{') {
      length = std::min(codes.find('}'), codes.size()) + 1;
      Register reg = statement.dialect.registerNamed(codes.substr(1, length - 2));
      if (isAvailable(statement, reg))
        choices.registers = {reg};
    } else {
      // A caret introduces a code of two letters, and none of those is supported.
      length = codes[0] == '^' ? 3 : 1;
      addLetter(statement.dialect, codes[0], constant, choices);
    }
  }
  if (statement.thrift == Thrift::FramePointer &&
      std::ranges::equal(choices.registers, statement.dialect.registerLetters.front().registers))
    choices.registers.push_back(statement.target.registers.framePointer);
  return choices;
}

std::vector<Register> generalRegisters(const AsmStatement &statement) {
  return readChoices(statement, "r", {}).registers;
}

bool chooseRegisters(const AsmStatement &statement, AsmOperand &operand,
                     std::vector<Register> candidates) {
  const Lowering &lowering = *statement.target.lowering;
  const ir::Type *type = operand.type;
  if (candidates.empty() || !type || (!type->isScalar() && !type->isWholeVector()))
    return false;
  operand.isInScratch = candidates[0] == statement.dialect.scratch;
  operand.isInFloatRegisters =
      lowering.isLegal(F64) && lowering.classFor(F64).members.contains(candidates[0]);
  if (type->isVector()) {
    ValueType held = valueTypeOf(type, {});
    bool fits = type->bits == VectorBits && lowering.isLegal(held) &&
                lowering.classFor(held).members.contains(candidates[0]);
    operand.registerCount = fits ? 1 : 0;
  } else if (operand.isInFloatRegisters) {
    bool isTwoDoubles = type->kind == ir::TypeKind::PpcFp128;
    operand.registerCount = isTwoDoubles ? 2 : type->bits == 32 || type->bits == 64 ? 1 : 0;
  } else {
    unsigned word = statement.target.wordBits;
    operand.registerCount = type->bits <= word ? 1 : type->bits <= 2 * word ? 2 : 0;
    if (type->bits <= 8 && lowering.isLegal(I8))
      std::erase_if(candidates,
                    [&](Register reg) { return !lowering.classFor(I8).members.contains(reg); });
  }
  operand.kind = Kind::Register;
  operand.candidates = operand.isInScratch ? generalRegisters(statement) : candidates;
  return operand.registerCount != 0 && operand.registerCount <= candidates.size();
}

/// The frame object that \p address lies in, if it is known to, and how far into it.
std::optional<std::pair<FrameIndex, std::int32_t>> placeInFrame(const AsmStatement &statement,
                                                                ir::Value *address) {
  auto [base, offset] = ir::splitAddress(address);
  const auto *local = base->as<ir::Local>();
  std::optional<FrameIndex> object = local ? statement.info.frameObjectOf(*local) : std::nullopt;
  return object ? std::optional(std::pair(*object, offset)) : std::nullopt;
}

/// A value that is not in memory yet gets a frame object later. Where offsets are short, one in the
/// frame may be out of reach, so it has a register for as long as there are enough.
bool chooseMemory(const AsmStatement &statement, AsmOperand &operand) {
  bool hasLongOffsets = statement.dialect.addressesSymbols;
  bool namesFrame = hasLongOffsets || statement.thrift != Thrift::None;
  operand.kind = Kind::Memory;
  operand.candidates = generalRegisters(statement);
  operand.registerCount = namesFrame ? 0 : 1;
  if (!operand.isIndirect)
    return operand.type->isSized;

  std::optional<ir::LinkTimeValue> symbol = constantOf(operand.argument);
  if (auto place = placeInFrame(statement, operand.argument); place && namesFrame) {
    std::tie(operand.frame, operand.constant.offset) = *place;
  } else if (symbol && hasLongOffsets && needsNoBase(statement.target, *symbol)) {
    operand.constant = *symbol;
  } else {
    // A base from another block may not have been given a register in which to get here.
    ir::SplitAddress split = hasLongOffsets
                                 ? ir::splitAddress(operand.argument, statement.call.parent)
                                 : ir::SplitAddress{operand.argument, 0};
    operand.base = split.base;
    operand.constant.offset = split.offset;
    operand.registerCount = 1;
  }
  return true;
}

bool chooseTie(const AsmStatement &statement, AsmOperand &input, unsigned index) {
  if (input.isOutput || !input.type || index >= std::size_t(&input - statement.operands.data()))
    return false;
  const AsmOperand &output = statement.operands[index];
  bool fits = output.kind == Kind::Memory
                  ? output.type && input.type->isSized && input.type->size <= output.type->size
                  : chooseRegisters(statement, input, output.candidates) &&
                        input.registerCount == output.registerCount;
  input.tiedTo = &output;
  input.registerCount = 0;
  return fits && output.isOutput;
}

/// \p codes is `{@ccCONDITION}`.
bool chooseFlag(const AsmStatement &statement, AsmOperand &output, std::string_view codes) {
  const Lowering &lowering = *statement.target.lowering;
  std::vector<Register> registers = generalRegisters(statement);
  std::erase_if(registers, [&](Register reg) {
    return !lowering.classFor(lowering.booleanType).members.contains(reg);
  });
  output.flag = codes.substr(4, codes.size() - 5);
  return output.isOutput && statement.dialect.readFlag &&
         !statement.dialect.readFlag(output.flag, registers[0]).empty() &&
         chooseRegisters(statement, output, registers) && output.registerCount == 1;
}

bool choose(const AsmStatement &statement, AsmOperand &operand, std::size_t alternative) {
  std::optional<ir::LinkTimeValue> constant =
      operand.isIndirect ? std::nullopt : constantOf(operand.argument);
  std::string_view codes =
      operand.alternatives[std::min(alternative, operand.alternatives.size() - 1)];
  Choices choices = readChoices(statement, codes, constant);
  static_cast<AsmPlace &>(operand) = {};
  operand.tiedTo = nullptr;
  operand.base = nullptr;
  operand.bits = operand.type ? operand.type->bits : 0;
  if (codes.starts_with("{@cc"))
    return chooseFlag(statement, operand, codes);
  if (choices.tie)
    return chooseTie(statement, operand, *choices.tie);
  // An address that moves is a constant only where nothing else will do, or anything will.
  if (constant && choices.allowsConstant &&
      (isAbsolute(*constant) || choices.registers.empty() || codes == "X")) {
    operand.kind = Kind::Constant;
    operand.constant = *constant;
    operand.registerCount = 0;
    return true;
  }
  // What is in memory already stays there, and so does what would take a pair of registers.
  bool prefersMemory =
      choices.allowsMemory && (operand.isIndirect || operand.bits > statement.target.wordBits ||
                               statement.thrift != Thrift::None);
  return (!prefersMemory && chooseRegisters(statement, operand, choices.registers)) ||
         (choices.allowsMemory && chooseMemory(statement, operand));
}

} // namespace

const AsmOperand *choosePlaces(AsmStatement &statement, std::size_t alternative) {
  for (AsmOperand &operand : statement.operands)
    if (!operand.isLabel && !choose(statement, operand, alternative))
      return &operand;
  return nullptr;
}

} // namespace dagwood
