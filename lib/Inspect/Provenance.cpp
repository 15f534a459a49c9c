/// \file
/// A rule on a DAG says what it replaces. A machine pass does not, so its work is found by
/// comparing each instruction with what the pass before left.
#include "dagwood/Inspect/Provenance.h"

#include "dagwood/IR/Printer.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/Support/Culprit.h"

#include <algorithm>

namespace dagwood {
namespace {

/// A number that changes when the row, the operands or the block of \p instruction do.
std::size_t fingerprintOf(const MachineInstruction &instruction, const MachineBlock &block) {
  std::size_t hash = block.id;
  auto mix = [&](std::size_t word) { hash = (hash ^ word) * 0x01000193; };
  mix(reinterpret_cast<std::uintptr_t>(instruction.info));
  for (const MachineOperand &operand : instruction.operands) {
    mix(static_cast<std::size_t>(operand.kind));
    mix(operand.value());
    mix(operand.scale);
    if (operand.isRegister())
      mix(operand.reg.key());
    else if (operand.isBlock())
      mix(operand.block->id);
    else if (operand.isSymbol())
      mix(reinterpret_cast<std::uintptr_t>(operand.symbol));
  }
  return hash;
}

} // namespace

void Provenance::startFunction() {
  copies.clear();
  nodes = decltype(nodes)();
  sightings = decltype(sightings)();
  absorbed = decltype(absorbed)();
  absorptionsSeen = 0;
  culprit = nullptr;
}

void Provenance::beforeRewrite(SelectionDAG &, const Firing &firing) {
  for (const Replacement &replacement : firing.replacements)
    for (const Use &use : replacement.before->uses())
      if (use.value == replacement.before)
        operandChanges.push_back({use.user, &firing.rule});
}

void Provenance::willEmit(const SelectionDAG &dag, std::span<Node *const> order) {
  for (Node *node : order) {
    // A node with no origin gets one that has no place and means nothing to any pass.
    copies.push_back(node->origin ? *node->origin
                                  : ir::Instruction(ir::Opcode::Unreachable, nullptr));
    nodes[&copies.back()] = {dag.block().origin, node->id(), node->origin, node->lastRule,
                             describeNode(*node, &dag.target())};
    node->origin = &copies.back();
  }
}

void Provenance::afterMachinePass(const MachineFunction &function, std::string_view pass) {
  std::string_view author = sightings.empty() ? "" : pass;
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      std::size_t fingerprint = fingerprintOf(instruction, *block);
      Sighting &last =
          sightings.try_emplace(&instruction, Sighting{.madeBy = author}).first->second;
      if (std::exchange(last.fingerprint, fingerprint) != fingerprint)
        last.changedBy = author;
    }
  for (auto [heir, gone] : std::span(function.absorptions).subspan(absorptionsSeen))
    absorbed[heir].push_back(gone);
  absorptionsSeen = function.absorptions.size();
}

std::string_view Provenance::makerOf(const MachineInstruction &instruction) const {
  auto found = sightings.find(&instruction);
  return found == sightings.end() ? "" : found->second.madeBy;
}

std::vector<const MachineInstruction *>
Provenance::partsOf(const MachineInstruction &instruction) const {
  std::vector parts = {&instruction};
  for (std::size_t index = 0; index < parts.size(); ++index)
    if (auto found = absorbed.find(parts[index]); found != absorbed.end())
      std::ranges::copy(found->second, std::back_inserter(parts));
  return parts;
}

const EmittedNode *Provenance::nodeOf(const MachineInstruction &instruction) const {
  auto found = nodes.find(instruction.origin);
  return found == nodes.end() ? nullptr : &found->second;
}

const ir::Instruction *Provenance::sourceOf(const MachineInstruction &instruction) const {
  const EmittedNode *node = nodeOf(instruction);
  return node ? node->source : instruction.origin;
}

void Provenance::annotate(CompileError &error) {
  std::string history;
  if (const Node *node = culpritOf<Node>(error)) {
    culprit = node;
    history = historyOf(*node);
  } else if (const auto *instruction = culpritOf<MachineInstruction>(error)) {
    history = historyOf(*instruction);
  }
  error = CompileError(error.location, error.what() + history);
}

std::string Provenance::historyOf(const Node &node) const {
  auto last = std::ranges::find(operandChanges.rbegin(), operandChanges.rend(), &node,
                                &OperandChange::user);
  if (last == operandChanges.rend())
    return "";
  return fmt::format("\n  last changed by: the rule '{}', which replaced an operand",
                     last->rule->name);
}

std::string Provenance::historyOf(const MachineInstruction &instruction) const {
  std::string text;
  if (const EmittedNode *node = nodeOf(instruction))
    text = fmt::format("\n  from the node: {}, in the block '{}'\n  made by: {}", node->text,
                       ir::labelOf(*node->block),
                       node->rule ? fmt::format("the rule '{}'", node->rule->name)
                                  : "the DAG builder");
  auto last = sightings.find(&instruction);
  if (last != sightings.end() && !last->second.changedBy.empty())
    text += fmt::format("\n  last changed by: the pass '{}'", last->second.changedBy);
  return text;
}

} // namespace dagwood
