/// \file
/// Calls on a target that places arguments with a function of its own.
///
/// Such a function may put a float in an integer register. No copy goes between the two kinds of
/// register, so that part becomes a word, and a bit cast stands at each end of its journey.
#include "SpecialCases.h"

namespace dagwood {

void placeByTarget(const MachineFunction &function, const ir::Signature &signature,
                   CallLayout &layout, SourceLocation where) {
  if (!layout.convention->placeArguments)
    return;
  std::vector<ArgumentPart> named(layout.isResultInMemory ? 1 : 0);
  for (const ir::Type *type : signature.type->parameters())
    describeValue(function, type, named, false, where);
  for (ArgumentPart &part : layout.arguments)
    part.reg = {};

  layout.usage = layout.convention->placeArguments(layout.arguments, named.size());
  RegisterSet integers = function.target.registers.wordClass().members;
  for (ArgumentPart &part : layout.arguments)
    if (part.type.isFloat() && part.reg && integers.contains(part.reg))
      part.heldFloat = std::exchange(part.type, function.target.wordType());
}

void castFloatBits(SelectionDAG &dag, const CallLayout &layout, std::span<Value> parts) {
  for (std::size_t index = 0; index < parts.size(); ++index) {
    ValueType type = layout.arguments[index].heldFloat;
    Value &part = parts[index];
    if (part.type() == type)
      part = dag.anyResize(dag.get(Op::Bitcast, type.asInteger(), {part}), dag.wordType());
    else if (type.isFloat())
      part = dag.get(Op::Bitcast, type, {dag.anyResize(part, type.asInteger())});
  }
}

} // namespace dagwood
