/// \file
/// Where a target's own rows are kept, and the pieces that they are built from.
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {

BuilderHooks &builderHooksOf(Target &target) {
  std::shared_ptr<BuilderHooks> &hooks = target.lowering->builderHooks;
  if (!hooks)
    hooks = std::make_shared<BuilderHooks>();
  target.buildsItself = [](const Target &self, const ir::Instruction &instruction) {
    return self.lowering->builderHooks->rows.find(instruction) != nullptr;
  };
  return *hooks;
}

const BuilderHooks &hooksIn(const Lowering &lowering) {
  static const BuilderHooks none;
  return lowering.builderHooks ? *lowering.builderHooks : none;
}

Node &appendEffect(DAGBuilder &builder, const InstructionInfo &row, List<Input> inputs) {
  Node &node = builder.dag.machine(row, inputs, {.chain = builder.chain(), .isVolatile = true});
  builder.setChain(node.resultOfType(Chain));
  return node;
}

Value callerStackAddress(SelectionDAG &dag, std::int32_t offset) {
  std::uint32_t word = dag.target().wordBytes();
  return dag.frameAddress(dag.function().frame.add(
      {.kind = FrameObject::Kind::Incoming, .size = word, .alignment = word, .offset = offset}));
}

unsigned frameLevelOf(const ir::Instruction &call) {
  constexpr std::uint64_t MaxLevel = 0xFFFF;
  std::uint64_t level = call.arguments()[0]->cast<ir::ConstantInt>().bits;
  if (level > MaxLevel)
    fail(call.location, "the level of 'llvm.{}' must be at most {}", call.intrinsicName(),
         MaxLevel);
  return static_cast<unsigned>(level);
}

Value followLinks(DAGBuilder &builder, Value frame, unsigned count) {
  for (; count > 0; --count)
    frame = builder.load(frame, builder.dag.wordAccess());
  return frame;
}

Value defineExchange(DAGBuilder &builder, const ir::Instruction &exchange, Value old) {
  Value matched = builder.dag.compare(Condition::EQ, old, builder.valueOf(exchange.operand(1)));
  builder.define(exchange, {old, builder.fromBoolean(matched)});
  return {};
}

} // namespace dagwood
