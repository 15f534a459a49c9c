/// \file
/// Optional steps that put a 64-bit integer through an SSE or x87 register, which holds all of it,
/// instead of through the stack or the library.

#include "FloatInstructions.h"
#include "Patterns.h"
#include "dagwood/SelectionDAG/Legalizer.h"

namespace dagwood::x86 {
namespace {

/// Joins the low words of two registers.
constexpr Row PUNPCKLDQ("punpckldq", "{2}, {0}", {def(FR64), tiedUse(FR64), use(FR64)});
/// Moves the second word of a register into the first.
constexpr Row PSHUFDHigh("pshufd", "$85, {1}, {0}", {def(FR32), use(FR64)});

constexpr Row x87(Row row) { return row.with(Trait::SideEffects).clobbering({ST0}); }
constexpr Row FLDL = x87(loading({"fldl", "{0}", {Memory}}));
constexpr Row FISTP = x87(storing({"fistpll", "{0}", {Memory}}));
constexpr Row FNSTCW = x87(storing({"fnstcw", "{0}", {Memory}}));
constexpr Row FLDCW = x87(loading({"fldcw", "{0}", {Memory}}));

Value copyAsDouble(Legalizer &legalizer, Node &load) {
  if (load.type() != I64 || load.memoryType() != I64 || load.isVolatile() ||
      load.useCount(0) != 1 || !legalizer.dag.function().mayBorrowFloats)
    return {};
  Node *store = nullptr;
  for (const Use &use : load.uses())
    if (use.value.result() == 0)
      store = use.user;
  if (!store->is(Op::Store) || store->memoryType() != I64 || store->isVolatile())
    return {};
  SelectionDAG &dag = legalizer.dag;
  Node &wide = dag.load(load.chain(), load.address(), load.access().part(F64, 0));
  legalizer.replace(
      *store, dag.store(store->chain(), wide, store->address(), store->access().part(F64, 0)));
  return legalizer.combineTo(load, {Value(), wide.result(1)});
}

/// Through the stack, a load of eight bytes would wait for two stores of four to reach the cache.
Value moveBits(Legalizer &legalizer, Node &node) {
  SelectionDAG &dag = legalizer.dag;
  Value source = node.operand(0);
  if (node.type() == I64)
    return legalizer.expandTo(
        node, {dag.machine(MOVDToInteger, {source}),
               dag.machine(MOVDToInteger, {Value(dag.machine(PSHUFDHigh, {source}))})});
  if (node.type() != F64)
    return {};
  auto [low, high] = legalizer.expanded(source);
  return dag.machine(PUNPCKLDQ, {Value(dag.machine(MOVDToDouble.rr, {low})),
                                 Value(dag.machine(MOVDToDouble.rr, {high}))});
}

/// Each half converts exactly and the scaling is exact, so only the sum rounds.
Value convertByHalves(Legalizer &legalizer, Node &node) {
  if (node.operand(0).type() != I64 || node.type() != F64)
    return {};
  SelectionDAG &dag = legalizer.dag;
  auto [low, high] = legalizer.expanded(node.operand(0));
  Value scale = dag.node(Op::FConstant, {F64}, {}, std::bit_cast<std::uint64_t>(0x1p32));
  Value scaled = dag.get(Op::FMul, dag.get(node.op(), F64, {high}), scale);
  return dag.get(Op::FAdd, scaled, dag.get(Op::UIntToFp, F64, {low}));
}

/// The x87 stores an i64, but rounds as its control word says. So for that one instruction, a copy
/// of the word says to truncate.
Value convertOnX87(Legalizer &legalizer, Node &node) {
  constexpr std::int64_t Old = 8, New = 10, Truncating = 0xC00;
  if (node.type() != I64 || !legalizer.dag.function().mayBorrowFloats)
    return {};
  SelectionDAG &dag = legalizer.dag;
  Value number = node.operand(0);
  if (number.type() == F32)
    number = dag.get(Op::FpExtend, F64, {number});
  FrameIndex slot = dag.function().frame.add({.size = 12, .alignment = 8});
  Value chain = dag.store(dag.entry(), number, dag.frameAddress(slot), {F64, 4}), glue;
  auto step = [&](const Row &row, std::int64_t offset, bool isGluedToNext) {
    Node &made = dag.machine(row, {MachineOperand::frame(slot), Value(), immediate(offset)},
                             {.chain = chain, .glue = glue, .givesGlue = isGluedToNext});
    chain = made.resultOfType(Chain);
    glue = made.resultOfType(Glue);
  };
  auto at = [&](std::int64_t offset) { return dag.offsetAddress(dag.frameAddress(slot), offset); };
  step(FNSTCW, Old, false);
  Value control = dag.load(chain, at(Old), {I16, 2}, I32, Extension::Zero);
  chain = dag.store(control->result(1), dag.get(Op::Or, control, Truncating), at(New), {I16, 2});
  step(FLDL, 0, true);
  step(FLDCW, New, true);
  step(FISTP, 0, true);
  step(FLDCW, Old, false);
  return legalizer.expandTo(node,
                            {dag.load(chain, at(0), {I32, 4}), dag.load(chain, at(4), {I32, 4})});
}

constexpr LegalizeStep Steps[] = {
    {{"x86-wide-copy", "an i64 that is loaded only to be stored moves as a double"},
     {Op::Load},
     copyAsDouble},
    {{"x86-wide-bitcast", "the halves of a double move between registers"},
     {Op::Bitcast},
     moveBits},
    {{"x86-wide-to-double", "an i64 as a double -> high * 2^32 + low"},
     {Op::SIntToFp, Op::UIntToFp},
     convertByHalves},
    {{"x86-float-to-wide", "a float as an i64 -> fistp"}, {Op::FpToSInt}, convertOnX87},
};

} // namespace

void addWideValues(Target &target) { target.lowering->customSteps.add(Steps); }

} // namespace dagwood::x86
