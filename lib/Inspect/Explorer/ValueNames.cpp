/// \file
/// A value that crosses blocks has registers of its own from the start, and so has an argument. Any
/// other is named for the line of IR whose instruction writes it.
#include "dagwood/Inspect/Explorer.h"
#include "dagwood/SelectionDAG/Builder.h"

#include <algorithm>

namespace dagwood::explorer {

void ValueNames::start(const DAGBuilder &builder) {
  byRegister.clear();
  byFrameSlot.clear();
  const MachineFunction &function = builder.info.function();
  auto noteShared = [&](const ir::Local &value) {
    if (Register reg = builder.info.registerOf(value))
      byRegister[static_cast<int>(reg.index())] = listings.nameOf(value);
  };
  for (const ir::Block *block : function.source.blocks)
    for (const ir::Instruction &instruction : block->instructions())
      noteShared(instruction);
  for (const ir::Argument &argument : function.source.arguments) {
    noteShared(argument);
    for (Value value : builder.knownValuesOf(argument))
      noteArgument(value, listings.nameOf(argument));
  }
}

/// Finds the registers and the stack slots that \p value is put together from.
void ValueNames::noteArgument(Value value, const std::string &name) {
  for (std::vector pending = {value}; !pending.empty();) {
    const Node &node = pending.back().node();
    pending.pop_back();
    if (node.isDeleted())
      continue;
    if (node.is(Op::CopyFromReg))
      byRegister[static_cast<int>(node.reg().index())] = name;
    else if (node.is(Op::FrameIndex))
      byFrameSlot[MachineOperand::frame(node.frameIndex()).value()] = name;
    for (const Use &use : node.operands())
      if (use.value.type() != Chain)
        pending.push_back(use.value);
  }
}

std::string ValueNames::nameOfResult(const MachineInstruction &definition) const {
  bool loadsFromFrame = definition.hasAddress() && definition.address().base.isFrame();
  if (loadsFromFrame && isConstant(definition))
    if (auto argument = byFrameSlot.find(definition.address().base.value());
        argument != byFrameSlot.end())
      return argument->second;
  // A constant is put down to its first user, whose value it is not.
  const ir::Instruction *source = listings.provenance.sourceOf(definition);
  if (!source || (isConstant(definition) && !source->is(ir::Opcode::Phi)))
    return "";
  bool isInput = definition.is(generic::COPY) && definition.operands[1].isVirtual();
  return isInput && !source->is(ir::Opcode::Phi) ? "" : listings.nameOf(*source);
}

std::vector<std::string> ValueNames::of(Register reg, std::span<const int> joined,
                                        const LiveIntervals &intervals) const {
  std::vector<std::string> names;
  auto add = [&](const std::string &name) {
    if (!name.empty() && std::ranges::count(names, name) == 0)
      names.push_back(name);
  };
  std::set<int> members(joined.begin(), joined.end());
  members.insert(static_cast<int>(reg.index()));
  for (int member : members)
    if (auto found = byRegister.find(member); found != byRegister.end())
      add(found->second);

  std::span<const Mention> mentions = intervals[reg].mentions;
  auto sourceOf = [&](Mention mention) {
    return listings.provenance.sourceOf(*intervals.instructionAt(mention.number));
  };
  bool staysInOneLine = std::ranges::all_of(
      mentions, [&](Mention mention) { return sourceOf(mention) == sourceOf(mentions.front()); });
  for (Mention mention : mentions)
    if (mention.writes && !staysInOneLine)
      add(nameOfResult(*intervals.instructionAt(mention.number)));
  return names;
}

} // namespace dagwood::explorer
