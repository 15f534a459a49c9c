/// \file
/// Reads the constraints of an `asm` statement, and pairs them with the values of its call.
#include "Statement.h"

#include "dagwood/IR/Signature.h"
#include "dagwood/SelectionDAG/Lowering.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Twice what gcc allows, since an operand that is read and written counts twice here.
constexpr unsigned MaxOperands = 60;

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= text.size(); start += items.back().size() + 1)
    items.push_back(text.substr(start, text.find(separator, start) - start));
  return items;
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
  operand.isLabel = constraint.starts_with('!');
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
  std::size_t labels = std::ranges::count(statement.operands, true, &AsmOperand::isLabel);
  if (!resultFits || statement.operands.size() - results - labels != call.arguments().size())
    fail(call.location, "the constraints of this inline assembly do not match its type");

  std::size_t nextResult = 0, nextArgument = 0;
  for (AsmOperand &operand : statement.operands) {
    if (operand.isLabel)
      continue;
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

} // namespace

bool isAvailable(const AsmStatement &statement, Register reg) {
  return reg && (statement.dialect.alwaysClobbered.contains(reg) ||
                 std::ranges::any_of(statement.target.registers.classes, [&](const auto &each) {
                   return each.registerClass->members.contains(reg);
                 }));
}

void readConstraints(AsmStatement &statement) {
  std::string_view text = statement.call.callee()->cast<ir::InlineAsm>().constraints;
  for (std::string_view constraint : split(text, ',')) {
    if (constraint.starts_with('~'))
      addClobber(statement, constraint.substr(1));
    else if (!text.empty())
      addOperand(statement, constraint);
  }
  bindValues(statement);
}

} // namespace dagwood
