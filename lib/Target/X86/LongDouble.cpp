/// \file
/// x86_fp80, computed on the x87 from memory to memory.
///
/// Each operation is one glued run that loads its operands, computes, and stores the result in a
/// slot of its own. So the x87 stack is empty between operations, and needs no allocator.
#include "Patterns.h"

#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

using ir::Opcode;

constexpr Row x87(Row row) { return row.with(Trait::SideEffects).clobbering({ST0}); }
constexpr Row pushRow(Mnemonic name) { return x87(loading({name, "{0}", {Memory}})); }
constexpr Row popRow(Mnemonic name) { return x87(storing({name, "{0}", {Memory}})); }

constexpr Row FLDS = pushRow("flds"), FLDL = pushRow("fldl"), FLDT = pushRow("fldt");
constexpr Row FSTPS = popRow("fstps"), FSTPL = popRow("fstpl"), FSTPT = popRow("fstpt");

// In AT&T syntax, these take %st as their left operand. So the right one is pushed first.
constexpr Row FADDP = x87({"faddp", "%st, %st(1)", {}});
constexpr Row FSUBP = x87({"fsubp", "%st, %st(1)", {}});
constexpr Row FMULP = x87({"fmulp", "%st, %st(1)", {}});
constexpr Row FDIVP = x87({"fdivp", "%st, %st(1)", {}});
constexpr Row FUCOMPARE = x87(settingFlags({"fucomip", "%st(1), %st\nfstp\t%st(0)", {}}));
constexpr Row FSQRT = x87({"fsqrt", "", {}});

/// From one number to the next, in a pair of them.
constexpr std::uint32_t Stride = 16;

FrameIndex newSlot(SelectionDAG &dag, std::uint32_t size = 12) {
  return dag.function().frame.add({.size = size, .alignment = dag.target().wordBytes()});
}

/// A glued run of instructions. It touches only its own slots, so it is on no chain of the block's.
class Run {
public:
  /// Starts a run by pushing \p operands, the last one first.
  Run(DAGBuilder &builder, std::span<ir::Value *const> operands)
      : builder(builder), dag(builder.dag) {
    std::vector<Value> stores;
    std::vector<FrameIndex> slots;
    for (const ir::Value *operand : operands)
      slots.push_back(inMemory(operand, stores));
    chain = dag.tokenFactor(stores);
    for (std::size_t index = operands.size(); index-- > 0;)
      access(byWidth(operands[index]->type, FLDS, FLDL, FLDT), slots[index]);
  }

  Node &add(const Row &row, List<Input> inputs = {}) {
    Node &node = dag.machine(row, inputs, {.chain = chain, .glue = glue, .givesGlue = true});
    chain = node.resultOfType(Chain);
    glue = node.resultOfType(Glue);
    return node;
  }

  /// Whether the flags meet \p cc.
  Value test(Cc cc) {
    return dag.inReg(Op::AssertZext, add(SETr, {MachineOperand::condition(cc)}), I1);
  }

  /// Ends the run by popping the value of \p instruction.
  Value pop(const ir::Instruction &instruction) {
    FrameIndex slot = newSlot(dag);
    access(byWidth(instruction.type, FSTPS, FSTPL, FSTPT), slot);
    std::vector<Value> pieces;
    for (const ir::Leaf &leaf : DAGBuilder::leavesOf(instruction.type))
      pieces.push_back(dag.load(chain, addressOf(slot, leaf), {builder.typeOf(leaf.type), 4}));
    builder.define(instruction, pieces);
    return {};
  }

private:
  static const Row &byWidth(const ir::Type *type, const Row &single, const Row &twice,
                            const Row &extended) {
    return type->bits == 32 ? single : type->bits == 64 ? twice : extended;
  }

  void access(const Row &row, FrameIndex slot) {
    add(row, {MachineOperand::frame(slot), Value(), immediate(0)});
  }

  Value addressOf(FrameIndex slot, const ir::Leaf &leaf) {
    return dag.offsetAddress(dag.frameAddress(slot), static_cast<std::int64_t>(leaf.offset));
  }

  /// A slot that holds \p operand once \p stores are done. The result of an earlier run has one.
  FrameIndex inMemory(const ir::Value *operand, std::vector<Value> &stores) {
    std::span<const Value> pieces = builder.valuesOf(operand);
    Value top = pieces.back(), before = top.is(Op::Load) ? top->chain() : top;
    if (before.is(Op::Machine) && &before->row() == &FSTPT && pieces.size() > 1) {
      stores.push_back(before);
      return pieces[0]->address()->frameIndex();
    }
    FrameIndex slot = newSlot(dag);
    const Value *piece = pieces.data();
    for (const ir::Leaf &leaf : DAGBuilder::leavesOf(operand->type)) {
      stores.push_back(dag.store(dag.entry(), *piece, addressOf(slot, leaf), {piece->type(), 4}));
      ++piece;
    }
    return slot;
  }

  DAGBuilder &builder;
  SelectionDAG &dag;
  Value chain, glue;
};

template <const Row &Operation>
Value buildArithmetic(DAGBuilder &builder, const ir::Instruction &instruction) {
  Run run(builder, instruction.is(Opcode::Call) ? instruction.arguments() : instruction.operands);
  run.add(Operation);
  return run.pop(instruction);
}

Value buildConversion(DAGBuilder &builder, const ir::Instruction &conversion) {
  return Run(builder, conversion.operands).pop(conversion);
}

Value buildNegation(DAGBuilder &builder, const ir::Instruction &negation) {
  std::span pieces = builder.dag.storage().copy<Value>(builder.valuesOf(negation.operand(0)));
  pieces.back() = builder.dag.get(Op::Xor, pieces.back(), 0x8000);
  builder.define(negation, pieces);
  return {};
}

/// The flags are set as by `ucomisd`, so the same conditions read them.
Value buildComparison(DAGBuilder &builder, const ir::Instruction &comparison) {
  using enum ir::Predicate;
  SelectionDAG &dag = builder.dag;
  // A predicate that holds for a NaN is the opposite of one that does not.
  bool isInverted = comparison.predicate >= FUno;
  auto ordered = static_cast<ir::Predicate>(static_cast<unsigned>(comparison.predicate) ^
                                            (isInverted ? 15 : 0));
  if (ordered == FFalse)
    return dag.constant(I1, isInverted);

  std::array operands = {comparison.operand(0), comparison.operand(1)};
  if (ordered == FOlt || ordered == FOle)
    std::swap(operands[0], operands[1]);
  Run run(builder, operands);
  run.add(FUCOMPARE);
  constexpr Cc Codes[] = {Cc::E, Cc::A, Cc::AE, Cc::A, Cc::AE, Cc::NE, Cc::NP};
  Value holds = run.test(Codes[static_cast<unsigned>(ordered) - 1]);
  if (ordered == FOeq)
    holds = dag.get(Op::And, holds, run.test(Cc::NP));
  return builder.fromBoolean(isInverted ? dag.get(Op::Xor, holds, 1) : holds);
}

/// A copy to or from %st(1) stands for both parts of a complex number. The real one is on top.
bool carriesAddress(const Node &copy, ValueType type) {
  return (copy.reg() == ST0 || copy.reg() == ST1) && type.isInteger();
}

Value selectResultPush(Selector &selector, Node &copy) {
  if (!carriesAddress(copy, copy.operand(1).type()))
    return {};
  Ordering order{.chain = copy.chain(), .glue = copy.glueOperand(), .givesGlue = true};
  for (int part = copy.reg() == ST1 ? 1 : 0; part >= 0; --part) {
    auto [base, index, displacement] = matchAddress(selector.dag, copy.operand(1));
    displacement.setValue(displacement.value() + std::int64_t{Stride} * part);
    Node &push = selector.dag.machine(FLDT, {base, index, displacement}, order);
    order = {.chain = push.result(0), .glue = push.result(1), .givesGlue = true};
  }
  return selector.combineTo(copy, {order.chain, order.glue});
}

Value selectResultPop(Selector &selector, Node &copy) {
  if (!carriesAddress(copy, copy.type()))
    return {};
  SelectionDAG &dag = selector.dag;
  FrameIndex slot = copy.reg() == ST1 ? newSlot(dag, 2 * Stride) : newSlot(dag);
  Ordering order{.chain = copy.chain(), .glue = copy.glueOperand(), .givesGlue = true};
  for (std::uint32_t offset = 0; offset < dag.function().frame[slot].size; offset += Stride) {
    Node &pop =
        dag.machine(FSTPT, {MachineOperand::frame(slot), Value(), immediate(offset)}, order);
    order = {.chain = pop.result(0), .glue = pop.result(1), .givesGlue = true};
  }
  Value address = copy.result(0).isUnused() ? Value() : dag.frameAddress(slot);
  return selector.combineTo(copy, {address, order.chain, order.glue});
}

bool isExtended(const ir::Instruction &instruction) {
  return involves(instruction, ir::TypeKind::X86Fp80) &&
         !involves(instruction, ir::TypeKind::PpcFp128) &&
         !involves(instruction, ir::TypeKind::Half) && !involves(instruction, ir::TypeKind::Fp128);
}

constexpr BuildRow Rows[] = {
    {Opcode::FAdd, buildArithmetic<FADDP>, isExtended},
    {Opcode::FSub, buildArithmetic<FSUBP>, isExtended},
    {Opcode::FMul, buildArithmetic<FMULP>, isExtended},
    {Opcode::FDiv, buildArithmetic<FDIVP>, isExtended},
    {"sqrt", buildArithmetic<FSQRT>, isExtended},
    {Opcode::FPExt, buildConversion, isExtended},
    {Opcode::FPTrunc, buildConversion, isExtended},
    {Opcode::FNeg, buildNegation, isExtended},
    {Opcode::FCmp, buildComparison, isExtended},
};

constexpr Pattern Patterns[] = {
    {required("x86-push-long-double", "a copy of an address to %st(0) -> fldt"),
     {Op::CopyToReg},
     selectResultPush},
    {required("x86-pop-long-double", "a copy of an address from %st(0) -> fstpt to a new slot"),
     {Op::CopyFromReg},
     selectResultPop},
};

} // namespace

void addLongDouble(Target &target) {
  builderHooksOf(target).rows.add(Rows);
  builderHooksOf(target).longDoubleResult = ST0;
  builderHooksOf(target).complexLongDoubleResult = target.wordType() == I64 ? ST1 : Register();
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::x86
