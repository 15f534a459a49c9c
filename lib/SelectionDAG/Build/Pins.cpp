/// \file
/// `llvm.pin` ties a value to the chain.
///
/// Each register's worth passes through an instruction that has a side effect and no text. What
/// makes the value must come before it, what uses the value must come after it, and no rule can see
/// through it. The operation itself stays a plain node, which the legalizer may spell out as it
/// likes.
#include "Rows.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

Value pinPart(DAGBuilder &builder, Value part) {
  const RegisterClass &in = builder.dag.lowering().classFor(part.type());
  auto row =
      InstructionInfo("", "", {def(in), tiedUse(in)}).with(Trait::SideEffects).shownAs("pin");
  return appendEffect(builder, builder.dag.function().arena.make<InstructionInfo>(row), {part});
}

Value buildPin(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  std::vector<Value> pinned;
  for (Value scalar : builder.valuesOf(call.arguments()[0])) {
    std::vector<Value> parts;
    splitIntoParts(dag, scalar, registerPartsOf(dag.function(), scalar.type(), call.location),
                   Op::AnyExtend, parts);
    for (Value &part : parts)
      part = pinPart(builder, part);
    pinned.push_back(joinParts(dag, parts, scalar.type()));
  }
  builder.define(call, pinned);
  return {};
}

constexpr BuildRow Rows[] = {{"pin", buildPin}};

} // namespace

BuildRows pinRows() { return Rows; }

} // namespace dagwood
