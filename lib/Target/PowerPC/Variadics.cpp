/// \file
/// Functions that take variable arguments.
///
/// Such arguments arrive like any others, so the prologue stores the argument registers where
/// `va_arg` can index them. clang expands `va_arg` itself, over this structure:
///
///     struct va_list { char integersUsed, floatsUsed; void *stack; void *savedRegisters; };

#include "Variadics.h"

#include "Patterns.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::ppc {
namespace {

constexpr std::uint32_t FloatsOffset = 4 * IntegerArguments.size();
constexpr std::uint32_t SaveAreaBytes = FloatsOffset + 8 * FloatArguments.size();

/// Even a function that computes with no floats may pass its list to one that does.
constexpr auto SAVE_FLOAT =
    InstructionInfo("stfd{1:x}", "%f{0}, {1}", {immediateField(), addressField(GPR)})
        .with(Trait::Stores);

Value lowerVaStart(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  MachineFunction &function = dag.function();
  const ArgumentUsage &named = function.namedArguments;
  if (!function.variadicSaves)
    function.variadicSaves = function.frame.add({.size = SaveAreaBytes, .alignment = 8});
  FrameIndex firstOnStack = function.frame.add(
      {.kind = FrameObject::Kind::Incoming, .offset = static_cast<std::int32_t>(named.stackEnd)});

  auto store = [&](std::int64_t offset, Value word) {
    return dag.store(node.chain(), word, dag.offsetAddress(node.operand(1), offset), {I32, 4});
  };
  Value counts = dag.constant(I32, named.integerRegisters << 24 | named.floatRegisters << 16);
  return dag.tokenFactor({store(0, counts), store(4, dag.frameAddress(firstOnStack)),
                          store(8, dag.frameAddress(*function.variadicSaves))});
}

constexpr LegalizeStep Steps[] = {
    {required("ppc-va-start", "va_start -> stores to the fields of the list"),
     {Op::VaStart},
     lowerVaStart},
};

} // namespace

void saveVariadicRegisters(FrameWriter &prologue) {
  MachineFunction &function = prologue.function;
  if (!function.variadicSaves)
    return;
  auto save = [&](const InstructionInfo &row, MachineOperand source, std::uint32_t offset) {
    prologue.add(row, {source, MachineOperand::frame(*function.variadicSaves),
                       MachineOperand::none(), immediate(offset)});
  };
  const ArgumentUsage &named = function.namedArguments;
  for (unsigned index = named.integerRegisters; index < IntegerArguments.size(); ++index) {
    function.liveIn.insert(IntegerArguments[index]);
    save(STW, MachineOperand::use(IntegerArguments[index]), 4 * index);
  }
  for (unsigned index = named.floatRegisters; index < FloatArguments.size(); ++index)
    save(SAVE_FLOAT, immediate(1 + index), FloatsOffset + 8 * index);
}

void addVariadics(Target &target) { target.lowering->customSteps.add(Steps); }

} // namespace dagwood::ppc
