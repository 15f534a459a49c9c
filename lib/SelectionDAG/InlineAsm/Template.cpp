/// \file
/// The template of an `asm` statement: reading its `$` escapes, and filling in the operands.
#include "Statement.h"

#include "dagwood/CodeGen/Emit/AsmPrinter.h"

#include <charconv>

namespace dagwood {
namespace {

class TemplateReader {
public:
  TemplateReader(AsmStatement &statement, std::string_view uniqueName)
      : statement(statement), uniqueName(uniqueName),
        rest(statement.call.callee()->cast<ir::InlineAsm>().text) {}

  void run() {
    statement.pieces.emplace_back();
    for (;;) {
      append(take(rest.find('$')));
      if (take(1).empty())
        return;
      readEscape();
    }
  }

private:
  std::string_view take(std::size_t count) {
    std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
  }

  void append(std::string_view text) {
    if (!isInOtherDialect)
      statement.pieces.back().text += text;
  }

  /// `$(first$|second$)` gives the text in each dialect, and the assembler reads the first.
  void readEscape() {
    if (std::size_t digits = rest.find_first_not_of("0123456789"); digits != 0)
      return readReference(take(digits));
    std::string_view escape = take(1);
    if (escape == "{") {
      readReference(take(rest.find('}')));
      take(1);
    } else if (escape == "(" || escape == ")") {
      isInDialects = escape == "(";
      isInOtherDialect = false;
    } else if (escape == "|" && isInDialects) {
      isInOtherDialect = true;
    } else if (escape == "$" || escape == "|") {
      append(escape);
    } else {
      refuse(escape);
    }
  }

  /// \p reference is `N`, `N:modifier` or `:name`.
  void readReference(std::string_view reference) {
    if (reference == ":uid")
      return append(uniqueName);
    if (reference == ":comment" || reference == ":private")
      return append(reference == ":comment" ? "#" : ".L");

    unsigned index = UINT32_MAX;
    const char *end = reference.data() + reference.size();
    std::string_view modifier(std::from_chars(reference.data(), end, index).ptr, end);
    if (index >= statement.operands.size() ||
        !(modifier.empty() || (modifier.size() == 2 && modifier[0] == ':')))
      refuse(reference);
    if (isInOtherDialect)
      return;
    statement.operands[index].isMentioned = true;
    statement.pieces.back().operand = index;
    statement.pieces.back().modifier = modifier.empty() ? '\0' : modifier[1];
    statement.pieces.emplace_back();
  }

  [[noreturn]] void refuse(std::string_view escape) const {
    fail(statement.call.location, "'${}' in inline assembly names no operand; write '$$' for a '$'",
         escape);
  }

  AsmStatement &statement;
  std::string_view uniqueName;
  std::string_view rest;
  bool isInDialects = false;
  bool isInOtherDialect = false;
};

/// The lines that copy inputs into the scratch register, or outputs from it.
std::string scratchCopies(const AsmStatement &statement, bool forOutputs) {
  std::span<const std::string_view> names = statement.target.registers.names;
  std::string text;
  for (const AsmOperand &operand : statement.operands) {
    const AsmOperand &place = operand.tiedTo ? *operand.tiedTo : operand;
    if (place.kind != AsmPlace::Kind::Register || !place.isInScratch ||
        operand.isOutput != forOutputs)
      continue;
    std::string_view to = names[statement.dialect.scratch.number()];
    std::string_view from = names[place.registers[0].number()];
    if (forOutputs)
      std::swap(to, from);
    text += fmt::format("{}\t{}, {}\n", statement.dialect.moveMnemonic, to, from);
  }
  return text;
}

/// Appends \p text so that it stands for itself in the syntax of a row.
void appendLiteral(std::string &syntax, std::string_view text) {
  for (char byte : text)
    syntax.append(byte == '{' ? 2 : 1, byte);
}

/// gcc gives `c`, `l` and `n` one meaning on every machine: a constant or a label, bare or negated.
bool printPlace(std::string &out, const AsmDialect &dialect, const AsmPlace &place, char modifier) {
  if (place.kind != AsmPlace::Kind::Constant ||
      (modifier != 'c' && modifier != 'l' && modifier != 'n'))
    return dialect.print(out, place, modifier);
  ir::LinkTimeValue constant = place.constant;
  if (modifier == 'n') {
    out += constant.symbol ? "-" : "";
    constant.offset = static_cast<std::int64_t>(-static_cast<std::uint64_t>(constant.offset));
  }
  printAsmConstant(out, constant);
  return true;
}

} // namespace

void readTemplate(AsmStatement &statement, std::string_view uniqueName) {
  TemplateReader(statement, uniqueName).run();
}

std::string assemblyOf(const AsmStatement &statement) {
  std::string text = scratchCopies(statement, false);
  for (const AsmPiece &piece : statement.pieces) {
    appendLiteral(text, piece.text);
    if (!piece.operand)
      continue;
    const AsmOperand &named = statement.operands[*piece.operand];
    const AsmOperand &operand = named.tiedTo ? *named.tiedTo : named;
    AsmPlace place = operand;
    if (place.kind == AsmPlace::Kind::Register && operand.isInScratch)
      place.registers = {statement.dialect.scratch};
    std::string printed;
    if (!printPlace(printed, statement.dialect, place, piece.modifier))
      fail(statement.call.location,
           "the inline assembly modifier '{}' is not supported, or does not suit operand {} ('{}')",
           piece.modifier, *piece.operand, operand.constraint);
    if (place.frame)
      text += printed;
    else
      appendLiteral(text, printed);
  }
  if (!text.empty())
    text += '\n';
  return text + outcomeOf(statement) + scratchCopies(statement, true);
}

void printAsmFrameAddress(std::string &out, const AsmPlace &place, std::int64_t offset) {
  out += fmt::format("{{@{} {}}}", static_cast<unsigned>(place.frame.value_or(FrameIndex())),
                     place.constant.offset + offset);
}

void printAsmConstant(std::string &out, const ir::LinkTimeValue &constant) {
  if (constant.symbol)
    printSymbol(out, *constant.symbol, constant.offset);
  else
    printNumber(out, constant.offset);
}

} // namespace dagwood
