/// \file
/// Functions that take variable arguments in 64-bit mode.
///
/// Such arguments arrive like any others, so the prologue stores the argument registers where
/// `va_arg` can index them. The two offsets say how much of that area has been used:
///
///     struct va_list { unsigned integerOffset, floatOffset; void *stack; void *savedRegisters; };
#include "Variadics64.h"

#include "Patterns.h"
#include "Restrictions.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

constexpr std::uint32_t FloatsOffset = 6 * 8, SaveAreaBytes = FloatsOffset + 8 * 16;
enum ListField : std::uint8_t {
  IntegerOffset = 0,
  FloatOffset = 4,
  Stack = 8,
  Saved = 16,
  ListBytes = 24
};

/// %al says whether there are floats. If not, SSE may not even be allowed to run.
constexpr Row SAVE_FLOATS =
    storing(
        settingFlags(
            {"testb",
             "%al, %al\nje\t1f\nmovups\t%xmm0, {0}\nmovups\t%xmm1, 16+{0}\nmovups\t%xmm2, 32+{0}\n"
             "movups\t%xmm3, 48+{0}\nmovups\t%xmm4, 64+{0}\nmovups\t%xmm5, 80+{0}\n"
             "movups\t%xmm6, 96+{0}\nmovups\t%xmm7, 112+{0}\n1:",
             {Memory}}))
        .shownAs("save_floats");

Value lowerVaStart(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  MachineFunction &function = dag.function();
  const ArgumentUsage &named = function.namedArguments;
  if (!function.variadicSaves)
    function.variadicSaves = function.frame.add({.size = SaveAreaBytes, .alignment = 16});
  auto store = [&](ListField field, Value value) {
    return dag.store(node.chain(), value, dag.offsetAddress(node.operand(1), field),
                     {value.type(), 4});
  };
  return dag.tokenFactor(
      {store(IntegerOffset, dag.constant(I32, 8L * named.integerRegisters)),
       store(FloatOffset, dag.constant(I32, FloatsOffset + 16 * named.floatRegisters)),
       store(Stack, callerStackAddress(dag, static_cast<std::int32_t>(named.stackEnd))),
       store(Saved, dag.frameAddress(*function.variadicSaves))});
}

/// clang expands `va_arg` itself. This is for other front ends, and finds the argument as
/// assignLocations() placed it.
Value buildVaArg(DAGBuilder &builder, const ir::Instruction &instruction) {
  SelectionDAG &dag = builder.dag;
  const ir::Type *type = instruction.type;
  if (!type->isScalar() || type->bits > 128)
    fail(instruction.location, "'va_arg' of {} is not supported; fetch its parts one by one",
         ir::toString(type));
  bool isFloat = type->isFloatingPoint();
  std::int64_t size = type->bits > 64 ? 16 : 8, step = isFloat ? 16 : size;

  Value list = builder.valueOf(instruction.operand(0));
  Value counter = dag.offsetAddress(list, isFloat ? FloatOffset : IntegerOffset);
  Value used = builder.load(counter, {I32, 4});
  Value fits =
      type->kind == ir::TypeKind::X86Fp80
          ? dag.constant(dag.booleanType(), 0)
          : dag.compare(Condition::ULE, used, (isFloat ? SaveAreaBytes : FloatsOffset) - step);
  Value saved = builder.load(dag.offsetAddress(list, Saved), dag.wordAccess());
  saved = dag.get(Op::Add, saved, dag.zeroResize(used, I64));
  Value stack = builder.load(dag.offsetAddress(list, Stack), dag.wordAccess());
  Value aligned = dag.get(Op::And, dag.get(Op::Add, stack, size - 1), -size);

  builder.define(instruction,
                 builder.loadAll(type, dag.select(fits, saved, aligned), {.alignment = 8}));
  used = dag.select(fits, dag.get(Op::Add, used, step), used);
  builder.setChain(dag.store(builder.chain(), used, counter, {I32, 4}));
  stack = dag.select(fits, stack, dag.offsetAddress(aligned, size));
  builder.setChain(
      dag.store(builder.chain(), stack, dag.offsetAddress(list, Stack), dag.wordAccess()));
  return {};
}

constexpr BuildRow Rows[] = {{ir::Opcode::VaArg, buildVaArg}};

constexpr LegalizeStep Steps[] = {
    {required("x86-64-va-start", "(va_start) -> stores to the fields of the list"),
     {Op::VaStart},
     lowerVaStart},
};

} // namespace

void saveVariadicRegisters(FrameWriter &prologue) {
  MachineFunction &function = prologue.function;
  if (!function.variadicSaves)
    return;
  MachineOperand area = MachineOperand::frame(*function.variadicSaves),
                 none = MachineOperand::none();
  std::span<const Register> integers = function.target.convention.arguments.integerRegisters;
  for (unsigned index = function.namedArguments.integerRegisters; index < integers.size();
       ++index) {
    function.liveIn.insert(integers[index]);
    prologue.add(MOV.i64.mr,
                 {MachineOperand::use(integers[index]), area, none, immediate(8L * index)});
  }
  if (!forbidsSse(function))
    prologue.add(SAVE_FLOATS, {area, none, immediate(FloatsOffset)});
}

void addVariadics64(Target &target) {
  builderHooksOf(target).rows.add(Rows);
  target.lowering->customSteps.add(Steps);
  target.lowering->vaListBytes = ListBytes;
}

} // namespace dagwood::x86
