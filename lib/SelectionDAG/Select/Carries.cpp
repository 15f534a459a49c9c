/// \file
/// Glues the two ends of a carry together, when that is safe.
#include "dagwood/SelectionDAG/Carries.h"

namespace dagwood {

Value carryAsGlue(Selector &selector, Node &consumer) {
  SelectionDAG &dag = selector.dag;
  Value carry = consumer.operand(2);
  Op first = consumer.is(Op::AddCarry) ? Op::UAddO : Op::USubO;
  if (!(carry.is(first, 1) || carry.is(consumer.op(), 1)) || !carry.hasOneUse())
    return {};
  Node &producer = carry.node();
  // In a sum of many words, the consumer is glued to the higher ones already.
  constexpr std::size_t MostWords = 16;
  std::vector group = {&producer, &consumer};
  while (Node *higher = group.back()->gluedUser())
    group.push_back(higher);
  if (group.size() > MostWords || !dag.canMerge(group))
    return {};

  std::array<Value, 3> operands;
  for (unsigned index = 0; index < producer.operandCount(); ++index)
    operands[index] = producer.operand(index);
  Node &twin =
      dag.node(producer.op(), {producer.type(), Glue}, {operands.data(), producer.operandCount()});
  // If the consumer reads the sum as well, it follows this replacement like any other user.
  selector.replace(producer.result(0), twin.result(0));
  return twin.result(1);
}

} // namespace dagwood
