/// \file
/// Atomic accesses on PowerPC.
///
/// The machine orders nothing unless a barrier says so, so each access gets the barriers that its
/// ordering asks for. An update is a loop: `lwarx` reserves a word, and `stwcx.` fails if another
/// processor has written it since. A store between the two could cancel the reservation every
/// time, so the whole loop is one row, into which the spiller can put nothing.
#include "Narrow.h"
#include "Patterns.h"

#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::ppc {
namespace {

using ir::Opcode;
using Order = ir::AtomicOrdering;

constexpr InstructionInfo barrier(std::string_view mnemonic) {
  return InstructionInfo(mnemonic, "", {}).with(Trait::SideEffects);
}

constexpr auto SYNC = barrier("sync"), LWSYNC = barrier("lwsync");
constexpr auto COMPILER_BARRIER = barrier("# no access moves past here");

/// A loop that gives the old word at the address in operand 1.
constexpr InstructionInfo reserving(std::string_view syntax,
                                    std::initializer_list<OperandInfo> operands = {
                                        earlyDef(GPR), use(GPR), use(GPR)}) {
  return InstructionInfo("1:\nlwarx", syntax, operands)
      .with(Trait::SideEffects)
      .clobbering({Scratch, CR0});
}

/// By ir::AtomicOperation, as far as one instruction does it.
constexpr InstructionInfo Updates[] = {
    reserving("{0}, 0, {1}\nstwcx.\t{2}, 0, {1}\nbne-\t1b"),
    reserving("{0}, 0, {1}\nadd\t%r0, {0}, {2}\nstwcx.\t%r0, 0, {1}\nbne-\t1b"),
    reserving("{0}, 0, {1}\nsub\t%r0, {0}, {2}\nstwcx.\t%r0, 0, {1}\nbne-\t1b"),
    reserving("{0}, 0, {1}\nand\t%r0, {0}, {2}\nstwcx.\t%r0, 0, {1}\nbne-\t1b"),
    reserving("{0}, 0, {1}\nnand\t%r0, {0}, {2}\nstwcx.\t%r0, 0, {1}\nbne-\t1b"),
    reserving("{0}, 0, {1}\nor\t%r0, {0}, {2}\nstwcx.\t%r0, 0, {1}\nbne-\t1b"),
    reserving("{0}, 0, {1}\nxor\t%r0, {0}, {2}\nstwcx.\t%r0, 0, {1}\nbne-\t1b"),
};

constexpr auto EXCHANGE =
    reserving("{0}, 0, {1}\ncmpw\t{0}, {2}\nbne-\t2f\nstwcx.\t{3}, 0, {1}\nbne-\t1b\n2:",
              {earlyDef(GPR), use(GPR), use(GPR), use(GPR)});
/// The same for just the bits of the mask in operand 4.
constexpr auto MASKED_EXCHANGE =
    reserving("{0}, 0, {1}\nand\t%r0, {0}, {4}\ncmpw\t%r0, {2}\nbne-\t2f\nandc\t%r0, {0}, {4}\n"
              "or\t%r0, %r0, {3}\nstwcx.\t%r0, 0, {1}\nbne-\t1b\n2:",
              {earlyDef(GPR), use(GPR), use(GPR), use(GPR), use(GPR)});

/// Adds \p row between the barriers that \p access needs.
Node &appendOrdered(DAGBuilder &builder, const ir::Instruction &access, const InstructionInfo &row,
                    List<Input> inputs) {
  Order order = access.has(ir::Flag::SingleThread) ? Order::Monotonic : access.ordering;
  if (order >= Order::Release)
    appendEffect(builder, order == Order::SequentiallyConsistent ? SYNC : LWSYNC, {});
  Node &node = appendEffect(builder, row, inputs);
  if (order >= Order::Acquire && order != Order::Release && !access.is(Opcode::Store))
    appendEffect(builder, LWSYNC, {});
  return node;
}

Value buildFence(DAGBuilder &builder, const ir::Instruction &fence) {
  const InstructionInfo &row = fence.ordering == Order::SequentiallyConsistent ? SYNC : LWSYNC;
  appendEffect(builder, fence.has(ir::Flag::SingleThread) ? COMPILER_BARRIER : row, {});
  return {};
}

Value buildLoad(DAGBuilder &builder, const ir::Instruction &load) {
  ValueType type = builder.typeOf(load.type);
  const InstructionInfo &row = type == I8 ? LBZ : type == I16 ? LHZ : LWZ;
  return builder.dag.anyResize(
      appendOrdered(builder, load, row, {builder.valueOf(load.address()), Value(), immediate(0)}),
      type);
}

Value buildStore(DAGBuilder &builder, const ir::Instruction &store) {
  Value value = builder.valueOf(store.operand(0)), word = builder.dag.anyResize(value, I32);
  const InstructionInfo &row = value.type() == I8 ? STB : value.type() == I16 ? STH : STW;
  appendOrdered(builder, store, row,
                {word, builder.valueOf(store.address()), Value(), immediate(0)});
  return {};
}

Value buildExchange(DAGBuilder &builder, const ir::Instruction &exchange) {
  auto operand = [&](unsigned index) { return builder.valueOf(exchange.operand(index)); };
  return defineExchange(
      builder, exchange,
      appendOrdered(builder, exchange, EXCHANGE, {operand(0), operand(1), operand(2)}));
}

/// Only whole words can be reserved, so this exchanges a field of the word around the value.
Value buildNarrowExchange(DAGBuilder &builder, const ir::Instruction &exchange) {
  SelectionDAG &dag = builder.dag;
  Value address = builder.valueOf(exchange.address());
  ValueType type = builder.typeOf(accessedType(exchange));
  Value bytesAfter = dag.get(Op::Xor, dag.get(Op::And, address, 3), 4 - type.bytes());
  Value shift = dag.get(Op::Shl, bytesAfter, 3);
  auto inField = [&](Value value) { return dag.get(Op::Shl, dag.zeroResize(value, I32), shift); };

  Value word = appendOrdered(
      builder, exchange, MASKED_EXCHANGE,
      {dag.get(Op::And, address, -4), inField(builder.valueOf(exchange.operand(1))),
       inField(builder.valueOf(exchange.operand(2))), inField(dag.constant(type, -1))});
  return defineExchange(builder, exchange, dag.anyResize(dag.get(Op::Srl, word, shift), type));
}

bool hasLoop(const ir::Instruction &update) {
  return isAtomicInteger<4, 4>(update) &&
         static_cast<unsigned>(update.operation) < std::size(Updates);
}

Value buildUpdate(DAGBuilder &builder, const ir::Instruction &update) {
  return appendOrdered(builder, update, Updates[static_cast<unsigned>(update.operation)],
                       {builder.valueOf(update.address()), builder.valueOf(update.operand(1))});
}

constexpr BuildRow Rows[] = {
    {Opcode::Fence, buildFence},
    {Opcode::Load, buildLoad, isAtomicInteger<1, 4>},
    {Opcode::Store, buildStore, isAtomicInteger<1, 4>},
    {Opcode::CmpXchg, buildExchange, isAtomicInteger<4, 4>},
    {Opcode::CmpXchg, buildNarrowExchange, isAtomicInteger<1, 2>},
    {Opcode::AtomicRmw, buildUpdate, hasLoop},
};

} // namespace

void addAtomics(Target &target) { builderHooksOf(target).rows.add(Rows); }

} // namespace dagwood::ppc
