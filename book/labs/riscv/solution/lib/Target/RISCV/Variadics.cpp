/// \file
/// The corners of the calling convention, and variable arguments.
///
/// Variable arguments travel as integers do, and the prologue stores their registers just below
/// those on the stack. So a `va_list` is one pointer.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::riscv {
namespace {

/// A pair may be split between the last register and the stack, unless it is a variable argument:
/// `va_arg` expects that at a multiple of 16.
ArgumentUsage placeArguments(std::span<ArgumentPart> parts, std::size_t namedCount) {
  ArgumentUsage usage;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    ArgumentPart &part = parts[index];
    bool isNamed = index < namedCount;
    if (part.isPair && !isNamed)
      usage.integerRegisters = alignUp(usage.integerRegisters, 2);
    if (part.type.isFloat() && isNamed && usage.floatRegisters < FloatArguments.size()) {
      part.reg = FloatArguments[usage.floatRegisters++];
    } else if (usage.integerRegisters < IntegerArguments.size()) {
      part.reg = IntegerArguments[usage.integerRegisters++];
    } else {
      part.stackOffset = alignUp(usage.stackEnd, part.isPair ? 16 : 8);
      usage.stackEnd = part.stackOffset + 8;
    }
  }
  return usage;
}

Value lowerVaStart(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  MachineFunction &function = dag.function();
  const ArgumentUsage &named = function.namedArguments;
  std::size_t savedBytes = 8 * (IntegerArguments.size() - named.integerRegisters);
  function.variadicSaves =
      function.frame.add({.kind = FrameObject::Kind::Incoming,
                          .offset = static_cast<std::int32_t>(named.stackEnd - savedBytes)});
  return dag.store(node.chain(), dag.frameAddress(*function.variadicSaves), node.operand(1),
                   dag.wordAccess());
}

constexpr LegalizeStep Steps[] = {
    {required("rv-va-start", "va_start -> a store of the first variable argument's address"),
     {Op::VaStart},
     lowerVaStart},
};

} // namespace

void addVariadics(Target &target) {
  target.convention.placeArguments = target.fastConvention.placeArguments = placeArguments;
  target.lowering->customSteps.add(Steps);
}

} // namespace dagwood::riscv
