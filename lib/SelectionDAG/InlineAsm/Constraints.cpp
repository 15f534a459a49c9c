/// \file
/// Reads the constraints of an `asm` statement, and decides for each operand between a constant, a
/// register and memory.
#include "Statement.h"

#include "dagwood/IR/Signature.h"
#include "dagwood/SelectionDAG/Lowering.h"

#include <algorithm>
#include <charconv>

namespace dagwood {
namespace {

using Kind = AsmPlace::Kind;

/// Twice what gcc allows, since an operand that is read and written counts twice here.
constexpr unsigned MaxOperands = 60;

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= text.size(); start += items.back().size() + 1)
    items.push_back(text.substr(start, text.find(separator, start) - start));
  return items;
}

/// Whether an operand or a clobber may name \p reg. The others belong to the ABI.
bool isAvailable(const AsmStatement &statement, Register reg) {
  return reg && (statement.dialect.alwaysClobbered.contains(reg) ||
                 std::ranges::any_of(statement.target.registers.classes, [&](const auto &each) {
                   return each.registerClass->members.contains(reg);
                 }));
}

void addClobber(AsmStatement &statement, std::string_view braced) {
  const AsmDialect &dialect = statement.dialect;
  std::string_view name = braced.size() < 2 ? braced : braced.substr(1, braced.size() - 2);
  if (name == "memory" || std::ranges::count(dialect.harmlessClobbers, name) != 0)
    return;
  Register reg = dialect.registerNamed(name);
  if (!isAvailable(statement, reg) && !(reg && reg == dialect.returnAddress))
    fail(statement.call.location,
         "inline assembly may not clobber '{}'; save and restore it within the statement", name);
  statement.clobbers.insert(reg);
}

void addOperand(AsmStatement &statement, std::string_view constraint) {
  if (statement.operands.size() == MaxOperands)
    fail(statement.call.location, "inline assembly may have at most {} operands", MaxOperands);
  AsmOperand &operand = statement.operands.emplace_back();
  std::string_view prefixes = constraint.substr(0, constraint.find_first_not_of("=*&%"));
  operand.constraint = constraint;
  operand.isOutput = prefixes.starts_with('=');
  operand.isIndirect = prefixes.find('*') != std::string_view::npos;
  operand.isEarlyClobber = constraint.find('&') != std::string_view::npos;
  operand.alternatives = split(constraint.substr(prefixes.size()), '|');
}

/// Pairs the operands with the arguments of the call and with the members of its result.
void bindValues(AsmStatement &statement) {
  const ir::Instruction &call = statement.call;
  auto isResult = [](const AsmOperand &each) { return each.isOutput && !each.isIndirect; };
  std::size_t results = std::ranges::count_if(statement.operands, isResult);
  bool resultFits = results > 1 ? call.type->isStruct() && call.type->count == results
                                : call.type->isVoid() == (results == 0);
  if (!resultFits || statement.operands.size() - results != call.arguments().size())
    fail(call.location, "the constraints of this inline assembly do not match its type");

  std::size_t nextResult = 0, nextArgument = 0;
  for (AsmOperand &operand : statement.operands) {
    if (isResult(operand)) {
      operand.type = results == 1 ? call.type : call.type->member(nextResult++);
      continue;
    }
    operand.argument = call.arguments()[nextArgument];
    const ir::Type *pointee = call.signature->parameters[nextArgument++].pointee;
    operand.type = operand.isIndirect ? pointee : operand.argument->type;
    if (operand.isIndirect && !operand.argument->type->isPointer())
      fail(call.location, "the inline assembly constraint '{}' needs a pointer",
           operand.constraint);
  }
}

std::optional<ir::LinkTimeValue> constantOf(const ir::Value *value) {
  std::optional<ir::LinkTimeValue> folded;
  if (value && value->isConstant() && !value->type->isFloatingPoint())
    folded = ir::fold(*value);
  if (folded && value->type->isInteger(1))
    folded->offset &= 1;
  return folded && folded->symbol && folded->symbol->isThreadLocal ? std::nullopt : folded;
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
      if (isAvailable(statement, reg) && reg != statement.target.registers.framePointer)
        choices.registers = {reg};
    } else {
      // A caret introduces a code of two letters, and none of those is supported.
      length = codes[0] == '^' ? 3 : 1;
      addLetter(statement.dialect, codes[0], constant, choices);
    }
  }
  return choices;
}

std::vector<Register> generalRegisters(const AsmStatement &statement) {
  return readChoices(statement, "r", {}).registers;
}

bool chooseRegisters(const AsmStatement &statement, AsmOperand &operand,
                     std::vector<Register> candidates) {
  const Lowering &lowering = *statement.target.lowering;
  const ir::Type *type = operand.type;
  if (candidates.empty() || !type || !type->isScalar())
    return false;
  operand.isInScratch = candidates[0] == statement.dialect.scratch;
  operand.isInFloatRegisters = lowering.classFor(F64).members.contains(candidates[0]);
  if (operand.isInFloatRegisters) {
    bool isTwoDoubles = type->kind == ir::TypeKind::PpcFp128;
    operand.registerCount = isTwoDoubles ? 2 : type->bits == 32 || type->bits == 64 ? 1 : 0;
  } else {
    operand.registerCount = type->bits <= 32 ? 1 : type->bits <= 64 ? 2 : 0;
    if (type->bits <= 8 && lowering.isLegal(I8))
      std::erase_if(candidates,
                    [&](Register reg) { return !lowering.classFor(I8).members.contains(reg); });
  }
  operand.kind = Kind::Register;
  operand.candidates = operand.isInScratch ? generalRegisters(statement) : candidates;
  return operand.registerCount != 0 && operand.registerCount <= candidates.size();
}

bool chooseMemory(const AsmStatement &statement, AsmOperand &operand) {
  operand.kind = Kind::Memory;
  operand.candidates = generalRegisters(statement);
  std::optional<ir::LinkTimeValue> address =
      operand.isIndirect ? constantOf(operand.argument) : std::nullopt;
  operand.registerCount = address && statement.dialect.addressesSymbols ? 0 : 1;
  operand.constant = address.value_or(ir::LinkTimeValue());
  return operand.isIndirect || operand.type->isSized;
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

bool choose(const AsmStatement &statement, AsmOperand &operand, std::size_t alternative) {
  std::optional<ir::LinkTimeValue> constant =
      operand.isIndirect ? std::nullopt : constantOf(operand.argument);
  Choices choices = readChoices(
      statement, operand.alternatives[std::min(alternative, operand.alternatives.size() - 1)],
      constant);
  operand.tiedTo = nullptr;
  operand.bits = operand.type ? operand.type->bits : 0;
  if (choices.tie)
    return chooseTie(statement, operand, *choices.tie);
  if (constant && choices.allowsConstant) {
    operand.kind = Kind::Constant;
    operand.constant = *constant;
    operand.registerCount = 0;
    return true;
  }
  // What is in memory already stays there, and so does what would take a pair of registers.
  bool prefersMemory = choices.allowsMemory && (operand.isIndirect || operand.bits > 32);
  return (!prefersMemory && chooseRegisters(statement, operand, choices.registers)) ||
         (choices.allowsMemory && chooseMemory(statement, operand));
}

/// Takes the first alternative that suits every operand.
void chooseAlternative(AsmStatement &statement) {
  std::size_t count = 1;
  for (const AsmOperand &operand : statement.operands)
    count = std::max(count, operand.alternatives.size());
  auto unsuited = statement.operands.end();
  for (std::size_t alternative = 0; alternative < count; ++alternative) {
    unsuited = std::ranges::find_if_not(statement.operands, [&](AsmOperand &operand) {
      return choose(statement, operand, alternative);
    });
    if (unsuited == statement.operands.end())
      return;
  }
  fail(statement.call.location,
       "the inline assembly constraint '{}' is not supported, or does not suit operand {}{}",
       unsuited->constraint, unsuited - statement.operands.begin(),
       unsuited->type ? fmt::format(" ({})", ir::toString(unsuited->type)) : "");
}

} // namespace

void readConstraints(AsmStatement &statement) {
  std::string_view text = statement.call.callee()->cast<ir::InlineAsm>().constraints;
  for (std::string_view constraint : split(text, ',')) {
    if (constraint.starts_with('~'))
      addClobber(statement, constraint.substr(1));
    else if (!text.empty())
      addOperand(statement, constraint);
  }
  bindValues(statement);
  chooseAlternative(statement);
}

} // namespace dagwood
