/// \file
/// Spells nodes for dumps, traces, pictures and error messages.
#include "dagwood/SelectionDAG/Printer.h"

#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/IR/Instruction.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/SelectionDAG/Vectors.h"
#include "dagwood/Support/Culprit.h"

namespace dagwood {
namespace {

std::string describeRegister(Register reg, const Target *target) {
  if (target)
    return registerName(*target, reg);
  return reg.isVirtual() ? fmt::format("%v{}", reg.index()) : fmt::format("%{}", reg.number());
}

std::string describeBits(std::uint64_t bits, ValueType type) {
  if (type == F32)
    return fmt::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  return type == F64 ? fmt::format("{}", std::bit_cast<double>(bits)) : std::to_string(bits);
}

/// A pick that does not matter is `_`, and a constant that is the same in every lane shows once.
std::string describeLanes(const Node &node) {
  ValueType type = node.type().laneType();
  auto describe = [&](std::int64_t lane) {
    if (node.is(Op::Shuffle))
      return lane == AnyLane ? "_" : std::to_string(lane);
    return type.isFloat() ? describeBits(lane, type) : std::to_string(lane);
  };
  std::string text = describe(node.lanes()[0]);
  if (!splatOf(const_cast<Node &>(node)))
    for (std::int64_t lane : node.lanes().subspan(1))
      text += "," + describe(lane);
  return text;
}

std::string describeAccess(const Node &node) {
  constexpr std::string_view Extensions[] = {"", "anyext ", "zext ", "sext "};
  bool truncates = node.is(Op::Store) && node.memoryType() != node.storedValue().type();
  return fmt::format("{}{}{}", node.isVolatile() ? "volatile " : "",
                     truncates ? "trunc " : Extensions[static_cast<unsigned>(node.extension())],
                     node.memoryType().name());
}

std::string describeSettledOperands(const Node &node, const Target &target) {
  std::string text;
  for (int index = node.row().defCount; MachineOperand input : node.machine().inputs) {
    if (index++ == node.row().conditionAt || input.isNone() || (input.isUse() && !input.reg))
      continue;
    text += text.empty() ? "" : ", ";
    dumpOperand(text, target, input);
  }
  return text;
}

std::string describePayload(const Node &node, const Target *target) {
  const Payload &payload = node.payload();
  if (node.is(Op::Machine))
    return target ? describeSettledOperands(node, *target) : "";
  if (node.is(Op::Constant))
    return describeValue(const_cast<Node &>(node));
  if (std::holds_alternative<std::uint64_t>(payload))
    return describeBits(node.constant(), node.type());
  if (std::holds_alternative<LaneList>(payload))
    return describeLanes(node);
  if (const auto *address = std::get_if<SymbolOffset>(&payload))
    return fmt::format(fmt::runtime(address->offset ? "@{}{:+}" : "@{}"), address->symbol->name,
                       address->offset);
  if (const auto *object = std::get_if<FrameIndex>(&payload))
    return fmt::format("frame{}", static_cast<unsigned>(*object));
  if (const auto *reg = std::get_if<Register>(&payload))
    return describeRegister(*reg, target);
  if (const auto *condition = std::get_if<Condition>(&payload))
    return std::string(nameOf(*condition));
  if (std::holds_alternative<MemoryOperation>(payload))
    return describeAccess(node);
  if (const auto *blocks = std::get_if<Destinations>(&payload)) {
    auto [first, second] = *blocks;
    return second ? fmt::format("bb{}, bb{}", first->id, second->id)
                  : fmt::format("bb{}", first->id);
  }
  return node.narrowType().isData() ? node.narrowType().name() : "";
}

} // namespace

std::string describeOperation(const Node &node, const Target *target) {
  std::string name(infoOf(node.op()).name);
  if (node.is(Op::Machine))
    name = plainMnemonic(target, node.row(), node.machine().inputs);
  std::string payload = describePayload(node, target);
  return payload.empty() ? name : fmt::format("{}<{}>", name, payload);
}

std::string describeValue(Value value) {
  if (value.isConstant())
    return value.type() == I1 ? std::to_string(value.constant())
                              : std::to_string(value.signedConstant());
  return value.result() == 0 ? fmt::format("t{}", value->id())
                             : fmt::format("t{}:{}", value->id(), value.result());
}

std::string describeNode(const Node &node, const Target *target) {
  std::string line = fmt::format("t{}:", node.id());
  for (unsigned result = 0; result < node.resultCount(); ++result)
    line += (result == 0 ? " " : ", ") + node.type(result).name();
  line += " = " + describeOperation(node, target);
  for (unsigned index = 0; index < node.operandCount(); ++index)
    line += (index == 0 ? " " : ", ") + describeValue(node.operand(index));
  return line;
}

std::string describeBlock(const SelectionDAG &dag) {
  return fmt::format("@{}:{}", dag.function().symbol.name, ir::labelOf(*dag.block().origin));
}

void printNodes(std::string &out, const SelectionDAG &dag, std::span<Node *const> nodes) {
  out += fmt::format("dag {}\n", describeBlock(dag));
  for (const Node *node : nodes)
    if (!node->is(Op::Constant))
      out += fmt::format("  {}\n", describeNode(*node, &dag.target()));
}

void printDAG(std::string &out, const SelectionDAG &dag) {
  printNodes(out, dag, nodesBelow(dag, {dag.root()}));
}

std::vector<Node *> operandsFirst(List<Value> roots, const std::function<bool(Node &)> &admit) {
  std::vector<Node *> order;
  std::vector<std::pair<Node *, unsigned>> path;
  auto enter = [&](Value value) {
    if (value && admit(value.node()))
      path.emplace_back(&value.node(), 0);
  };
  for (Value root : roots) {
    for (enter(root); !path.empty();) {
      auto &[node, nextOperand] = path.back();
      if (nextOperand < node->operandCount()) {
        enter(node->operand(nextOperand++));
      } else {
        order.push_back(node);
        path.pop_back();
      }
    }
  }
  return order;
}

std::vector<Node *> nodesBelow(const SelectionDAG &dag, List<Value> roots, unsigned firstId) {
  std::vector<bool> isSeen(dag.nodes().size() - firstId);
  return operandsFirst(roots, [&](Node &node) {
    if (node.id() < firstId || isSeen[node.id() - firstId])
      return false;
    isSeen[node.id() - firstId] = true;
    return true;
  });
}

MissingPart::MissingPart(const Node &node, std::string_view part, unsigned index)
    : CompileError(node.origin ? node.origin->location : SourceLocation(),
                   fmt::format("{} {} is read from a node that lacks it: {}", part, index,
                               describeNode(node, nullptr))) {}

void failAt(const Node &node, std::string_view problem) {
  std::string maker =
      node.lastRule ? fmt::format("the rule '{}'", node.lastRule->name) : "the DAG builder";
  throw ErrorAbout(node, node.origin ? node.origin->location : SourceLocation(),
                   fmt::format("{}\n  the node: {}\n  made by: {}", problem,
                               describeNode(node, nullptr), maker));
}

} // namespace dagwood
