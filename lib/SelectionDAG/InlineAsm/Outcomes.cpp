/// \file
/// The two results of an `asm` statement that are not in registers: its flags, and the label that
/// an `asm goto` has jumped to. A few lines after the template put each in one.
#include "Statement.h"

#include "dagwood/IR/Module.h"

#include <fmt/format.h>

#include <algorithm>

namespace dagwood {
namespace {

/// How many labels the reader has found for \p call.
std::size_t labelCountOf(const ir::Instruction &call) {
  bool isGoto = call.next && call.next->intrinsicName() == "asm.label";
  return isGoto ? call.next->arguments()[0]->cast<ir::ConstantInt>().bits : 0;
}

/// Each label sets its number, and falling off the template's end sets 0.
std::string numberLabels(const AsmStatement &statement) {
  const AsmDialect &dialect = statement.dialect;
  Register choice = statement.operands.back().registers[0];
  std::string end = fmt::format("{}.end", statement.labels[0]->name);
  std::string text = dialect.setRegister(choice, 0);
  for (unsigned number = 1; const Symbol *label : statement.labels)
    text += fmt::format("{}\t{}\n{}:\n{}", dialect.jumpMnemonic, end, label->name,
                        dialect.setRegister(choice, number++));
  return text + end + ":\n";
}

} // namespace

// Before version 15, clang passes each label as the address of its block, after the other inputs.
void bindLabels(AsmStatement &statement, MachineFunction &function) {
  std::size_t wanted = labelCountOf(statement.call);
  std::size_t found = std::ranges::count(statement.operands, true, &AsmOperand::isLabel);
  for (std::size_t index = statement.operands.size(); index-- > 0 && found < wanted;)
    if (AsmOperand &operand = statement.operands[index];
        operand.argument && operand.argument->is<ir::BlockAddress>()) {
      operand.isLabel = true;
      ++found;
    }
  if (found != wanted)
    fail(statement.call.location,
         "this inline assembly has constraints for {} labels, but {} labels", found, wanted);

  for (AsmOperand &operand : statement.operands) {
    if (!operand.isLabel)
      continue;
    std::string name =
        fmt::format(".Lasm.{}.{}", statement.call.location.offset, statement.labels.size());
    statement.labels.push_back(
        &function.arena.make<Symbol>(function.arena.copy(std::string_view(name))));
    operand.kind = AsmPlace::Kind::Constant;
    operand.constant = {statement.labels.back()};
  }
  if (wanted == 0)
    return;
  AsmOperand &choice = statement.operands.emplace_back();
  choice.constraint = "=r";
  choice.alternatives = {"r"};
  choice.isOutput = true;
  choice.type = statement.call.next->type;
}

std::string outcomeOf(const AsmStatement &statement) {
  std::string text = statement.labels.empty() ? "" : numberLabels(statement);
  for (const AsmOperand &operand : statement.operands)
    if (!operand.flag.empty())
      text += statement.dialect.readFlag(operand.flag, operand.registers[0]);
  return text;
}

} // namespace dagwood
