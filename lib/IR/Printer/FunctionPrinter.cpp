/// \file
/// Prints functions, blocks and instructions.
///
/// A value keeps the name that the input gave it wherever the language allows. What only Dagwood's
/// IR can say is printed as the nearest standard instruction: a jump table as a `switch`, and a
/// member of a vector as an element.
#include "../Spelling.h"
#include "Text.h"
#include "dagwood/IR/Printer.h"

#include <tsl/robin_set.h>

#include <algorithm>
#include <charconv>

namespace dagwood::ir {
namespace {

/// The names of a function's values and blocks: all different, and the numbered ones increasing.
class Names {
public:
  explicit Names(const Function &function)
      : values(function.valueCount), blocks(function.blocks.size()) {
    forEachNamed(function, [&](std::string_view name, std::string &, auto) { taken.insert(name); });
    forEachNamed(function, [&](std::string_view name, std::string &chosen, auto makeUp) {
      bool isUsable = !name.empty() && keepsOrder(name);
      chosen = isUsable ? std::string(name) : makeUp();
      while (!isUsable && taken.contains(chosen))
        chosen += '_';
    });
  }

  std::vector<std::string> values, blocks;

private:
  template <class Visit>
  void forEachNamed(const Function &function, Visit visit) {
    auto visitValue = [&](const Local &value) {
      visit(value.name, values[value.id], [&] { return fmt::format("t{}", value.id); });
    };
    std::ranges::for_each(function.arguments, visitValue);
    for (const Block *block : function.blocks) {
      visit(block->name, blocks[block->id], [&] { return fmt::format("b{}", block->id); });
      for (const Instruction &instruction : block->instructions())
        if (!instruction.type->isVoid())
          visitValue(instruction);
    }
  }

  bool keepsOrder(std::string_view name) {
    std::uint32_t number = 0;
    if (!isDigit(name[0]))
      return true;
    if (std::from_chars(name.data(), name.data() + name.size(), number).ec != std::errc() ||
        number < nextNumber)
      return false;
    nextNumber = std::uint64_t{number} + 1;
    return true;
  }

  tsl::robin_set<std::string_view> taken;
  std::uint64_t nextNumber = 0;
};

std::string flagText(const Instruction &instruction) {
  constexpr std::pair<Flag, const char *> Keywords[] = {
      {Flag::NoUnsignedWrap, " nuw"}, {Flag::NoSignedWrap, " nsw"}, {Flag::Exact, " exact"},
      {Flag::Disjoint, " disjoint"},  {Flag::NonNegative, " nneg"}, {Flag::InBounds, " inbounds"},
      {Flag::Weak, " weak"},          {Flag::Volatile, " volatile"}};
  bool isAtomicAccess =
      instruction.isAtomic() && (instruction.is(Opcode::Load) || instruction.is(Opcode::Store));
  std::string text = isAtomicAccess ? " atomic" : "";
  for (auto [flag, keyword] : Keywords)
    text += instruction.has(flag) ? keyword : "";
  return text;
}

/// The ordering, alignment and branch weights.
std::string suffixText(const Instruction &instruction) {
  std::string text = instruction.has(Flag::SingleThread) ? " syncscope(\"singlethread\")" : "";
  if (instruction.isAtomic())
    text += fmt::format(" {}", spelling(instruction.ordering));
  if (instruction.is(Opcode::CmpXchg))
    text += " monotonic";
  if (instruction.alignment != 0)
    text += fmt::format(", align {}", instruction.alignment);
  if (isTerminator(instruction.opcode) && instruction.weights) {
    text += ", !prof !{!\"branch_weights\"";
    for (std::uint32_t weight : std::span(instruction.weights, instruction.blocks.size()))
      text += fmt::format(", i32 {}", weight);
    text += "}";
  }
  return text;
}

class FunctionPrinter {
public:
  explicit FunctionPrinter(const Function &function) : function(function), names(function) {
    for (const Block *block : function.blocks)
      if (block->last && block->last->blocks.size() > 1 && block->last->isTerminator())
        for (const Block *successor : block->successors())
          ++edgeCounts[{block->id, successor->id}];
  }

  void printFunction(std::string &out) const {
    out += headerText();
    if (function.isDeclaration()) {
      out += "\n";
      return;
    }
    out += " {";
    for (const Block *block : function.blocks) {
      out += "\n";
      printBlock(*block, out);
    }
    out += "}\n";
  }

  void printBlock(const Block &block, std::string &out) const {
    out += names.blocks[block.id] + ":\n";
    for (const Instruction &instruction : block.instructions()) {
      out += instruction.type->isVoid() ? "  " : "  " + text(&instruction) + " = ";
      out += operationText(instruction) + suffixText(instruction) + "\n";
    }
  }

private:
  std::string text(const Value *value) const {
    const Local *local = value->as<Local>();
    return local ? "%" + names.values[local->id] : constantText(*value);
  }

  std::string typed(const Value *value) const { return toString(value->type) + " " + text(value); }
  std::string label(const Block *block) const { return "label %" + names.blocks[block->id]; }

  std::string typed(std::span<Value *const> values) const {
    std::string list;
    for (const Value *value : values)
      appendItem(list, typed(value));
    return list;
  }

  std::string labels(std::span<Block *const> blocks) const {
    std::string list;
    for (const Block *block : blocks)
      appendItem(list, label(block));
    return list;
  }

  std::string headerText() const {
    const Signature &signature = function.signature;
    std::string parameters;
    for (std::size_t index = 0; index < signature.type->count; ++index) {
      appendItem(parameters, toString(signature.type->parameters()[index]) +
                                 attributeText(signature.parameters[index]));
      parameters += function.isDeclaration() ? "" : " " + text(&function.arguments[index]);
    }
    if (signature.type->isVariadic)
      appendItem(parameters, "...");

    std::string traits =
        (function.global.isUnnamedAddress ? " unnamed_addr" : "") + traitText(signature);
    std::string personality =
        function.personality ? " personality " + typed(function.personality) : "";
    return fmt::format("{}{}{} {} @{}({}){}{}", function.isDeclaration() ? "declare" : "define",
                       linkageText(function.global), resultText(signature),
                       toString(signature.type->result()), function.global.name, parameters, traits,
                       placementText(function.global, " ") + personality);
  }

  std::string operationText(const Instruction &instruction) const {
    if (instruction.is(Opcode::Call))
      return callText(instruction);
    if (instruction.is(Opcode::ExtractValue) || instruction.is(Opcode::InsertValue))
      return memberAccessText(instruction);
    std::string operands =
        instruction.isTerminator() ? terminatorOperands(instruction) : otherOperands(instruction);
    return fmt::format("{}{}{}{}", spelling(instruction.opcode), flagText(instruction),
                       operands.empty() ? "" : " ", operands);
  }

  std::string terminatorOperands(const Instruction &terminator) const {
    std::string operands = typed(terminator.operands.first(terminator.operands.empty() ? 0 : 1));
    switch (terminator.opcode) {
    case Opcode::Ret:
      return operands.empty() ? "void" : operands;
    case Opcode::IndirectBr:
      return operands + ", [" + labels(terminator.blocks) + "]";
    case Opcode::Switch:
    case Opcode::JumpTable:
      return operands + ", " + casesText(terminator);
    default:
      appendItem(operands, labels(terminator.blocks));
      return operands;
    }
  }

  std::string casesText(const Instruction &terminator) const {
    bool isTable = terminator.is(Opcode::JumpTable);
    std::string cases = label(terminator.blocks[0]) + (isTable ? " [ ; jump table\n" : " [\n");
    for (std::size_t index = 1; index < terminator.blocks.size(); ++index)
      cases += fmt::format(
          "    {}, {}\n", isTable ? fmt::format("i32 {}", index) : typed(terminator.operand(index)),
          label(terminator.blocks[index]));
    return cases + "  ]";
  }

  std::string otherOperands(const Instruction &instruction) const {
    std::span<Value *> operands = instruction.operands;
    if (isBinary(instruction.opcode))
      return typed(operands[0]) + ", " + text(operands[1]);
    if (isCast(instruction.opcode))
      return typed(operands) + " to " + toString(instruction.type);
    switch (instruction.opcode) {
    case Opcode::ICmp:
    case Opcode::FCmp:
      return fmt::format("{} {}, {}", spelling(instruction.predicate), typed(operands[0]),
                         text(operands[1]));
    case Opcode::Phi:
      return toString(instruction.type) + " " + incomingText(instruction);
    case Opcode::Alloca:
      return toString(instruction.sourceType) +
             (typed(operands) == "i32 1" ? "" : ", " + typed(operands));
    case Opcode::GetElementPtr:
      return toString(instruction.sourceType) + ", " + typed(operands);
    case Opcode::Load:
      return toString(instruction.type) + ", " + typed(operands);
    case Opcode::VaArg:
      return typed(operands) + ", " + toString(instruction.type);
    case Opcode::LandingPad:
      return toString(instruction.type) + clauseText(instruction);
    case Opcode::AtomicRmw:
      return fmt::format("{} {}", spelling(instruction.operation), typed(operands));
    default:
      return typed(operands);
    }
  }

  /// The language wants an entry for each edge, not for each predecessor.
  std::string incomingText(const Instruction &phi) const {
    std::string list;
    for (std::size_t index = 0; index < phi.blocks.size(); ++index) {
      std::uint32_t source = phi.blocks[index]->id;
      auto edges = edgeCounts.find({source, phi.parent->id});
      for (unsigned left = edges == edgeCounts.end() ? 1 : edges->second; left != 0; --left)
        appendItem(list,
                   fmt::format("[ {}, %{} ]", text(phi.operand(index)), names.blocks[source]));
    }
    return list;
  }

  std::string clauseText(const Instruction &pad) const {
    std::string clauses = pad.has(Flag::Cleanup) ? " cleanup" : "";
    for (const Value *clause : pad.operands)
      clauses += (clause->type->isArray() ? " filter " : " catch ") + typed(clause);
    return clauses;
  }

  std::string memberAccessText(const Instruction &access) const {
    bool isInsert = access.is(Opcode::InsertValue), isVector = access.operand(0)->type->isVector();
    std::string line = fmt::format("{}{} {}", isInsert ? "insert" : "extract",
                                   isVector ? "element" : "value", typed(access.operands));
    for (std::uint32_t index : access.indices())
      line += fmt::format(", {}{}", isVector ? "i32 " : "", index);
    return line;
  }

  std::string callText(const Instruction &call) const {
    const Signature &signature = *call.signature;
    std::string arguments;
    for (std::size_t index = 0; const Value *argument : call.arguments())
      appendItem(arguments, toString(argument->type) +
                                attributeText(signature.parameters[index++]) + " " +
                                text(argument));
    if (call.has(Flag::MustTail) && function.signature.type->isVariadic)
      appendItem(arguments, "...");
    std::string rest =
        fmt::format("{} {} {}({}){}", resultText(signature),
                    toString(signature.type->isVariadic ? signature.type : call.type),
                    text(call.callee()), arguments, traitText(signature));
    if (call.isInvoke())
      return fmt::format("invoke{} to {} unwind {}", rest, label(call.blocks[0]),
                         label(call.blocks[1]));
    const char *tail = call.has(Flag::MustTail) ? "musttail " : call.has(Flag::Tail) ? "tail " : "";
    return fmt::format("{}call{}", tail, rest);
  }

  const Function &function;
  Names names;
  std::map<std::pair<std::uint32_t, std::uint32_t>, unsigned> edgeCounts; ///< By the blocks' ids.
};

} // namespace

void print(const Function &function, std::string &out) {
  FunctionPrinter(function).printFunction(out);
}

void print(const Function &function, const Block &block, std::string &out) {
  FunctionPrinter(function).printBlock(block, out);
}

std::string labelOf(const Block &block) {
  return block.name.empty() ? fmt::format("b{}", block.id) : std::string(block.name);
}

} // namespace dagwood::ir
