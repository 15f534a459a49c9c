/// \file
/// Removes phis that only use each other, and every other value that nothing needs.
///
/// Asking of each phi whether all its users are dead walks the same web again and again, and so
/// needs a limit. Marking from the live end looks at each operand once, and needs none.
#include "dagwood/IR/Pass.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule DeadPhiWeb{"dead-phi-web", "phis that are used only by each other are removed",
                          Rule::Later};
constexpr Rule DeadValue{"dead-value", "an instruction whose value nothing needs is removed"};

/// The instructions that must stay.
class LiveSet {
public:
  explicit LiveSet(const Function &function) : isLive(function.valueCount) {}

  bool contains(const Instruction &instruction) const { return isLive[instruction.id]; }

  /// Adds \p root, and everything that it uses.
  void add(const Instruction &root) {
    visit(root);
    while (!pending.empty()) {
      const Instruction *user = pending.back();
      pending.pop_back();
      for (const Value *operand : user->operands)
        if (const auto *definition = operand->as<Instruction>())
          visit(*definition);
    }
  }

private:
  void visit(const Instruction &instruction) {
    if (!std::exchange(isLive[instruction.id], true))
      pending.push_back(&instruction);
  }

  std::vector<char> isLive;
  std::vector<const Instruction *> pending;
};

void removeDeadPhiWebs(Function &function, RuleGate &gate) {
  if (!gate.allows(DeadPhiWeb) && !gate.allows(DeadValue))
    return;
  LiveSet live(function);
  for (const Block *block : function.blocks)
    for (const Instruction &instruction : block->instructions())
      if (instruction.hasSideEffects())
        live.add(instruction);

  std::vector<Instruction *> dead;
  for (const Block *block : function.blocks)
    for (Instruction &instruction : block->instructions())
      if (!live.contains(instruction))
        dead.push_back(&instruction);

  // Dead values use each other, so they go in one firing. If the phis must stay, so must their
  // operands.
  auto isPhi = [](const Instruction *instruction) { return instruction->is(Opcode::Phi); };
  bool removesWeb = std::ranges::any_of(dead, isPhi) && gate.fire(DeadPhiWeb);
  if (!removesWeb) {
    for (const Instruction *instruction : dead)
      if (isPhi(instruction))
        live.add(*instruction);
    std::erase_if(dead,
                  [&](const Instruction *instruction) { return live.contains(*instruction); });
    if (dead.empty() || !gate.fire(DeadValue))
      return;
  }
  gate.count("dead phis removed", std::ranges::count_if(dead, isPhi));
  for (Instruction *instruction : dead)
    instruction->parent->remove(*instruction);
}

} // namespace

extern const Pass DeadPhiWebsPass{
    "dead-phi-webs", IRForm, runs<removeDeadPhiWebs>, {&DeadPhiWeb, &DeadValue}};

} // namespace dagwood::ir
