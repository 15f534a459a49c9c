/// \file
/// Atomic accesses on X86.
///
/// The machine keeps all accesses in order, except that a load may overtake an earlier store. So
/// only a sequentially consistent store or fence needs more than a plain move.
#include "FloatInstructions.h"
#include "Patterns.h"

#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

using ir::Opcode;

constexpr Row locked(Row row) { return updating(settingFlags(row)).with(Trait::SideEffects); }

/// Updates memory from a register, which receives what was there.
struct Swap : Row {
  constexpr Swap(Mnemonic name, const RegisterClass &in)
      : Row(locked({name, "{0}, {2}", {def(in), tiedUse(in), Memory}})) {}
};

struct CompareAndSwap : Row {
  constexpr CompareAndSwap(Mnemonic name, const RegisterClass &in)
      : Row(locked({name, "{2}, {3}", {def(in, EAX), use(in, EAX), use(in), Memory}})) {}
};

constexpr ByWidth<Swap> XCHG("xchgb", "xchgw", "xchgl");
constexpr ByWidth<Swap> XADD("lock xaddb", "lock xaddw", "lock xaddl");
constexpr ByWidth<CompareAndSwap> CMPXCHG("lock cmpxchgb", "lock cmpxchgw", "lock cmpxchgl");
constexpr Row wideExchange(Mnemonic name, std::string_view syntax) {
  return locked({name,
                 syntax,
                 {def(GR32, EAX), def(GR32, EDX), use(GR32, EAX), use(GR32, EDX), use(GR32, EBX),
                  use(GR32, ECX), use(GR32)}});
}
constexpr Row CMPXCHG8B = wideExchange("lock cmpxchg8b", "({6})");
/// Each failure leaves what is in memory as the value to expect next time.
constexpr Row CMPXCHG8B_LOOP = wideExchange("1:", "lock cmpxchg8b ({6})\njne\t1b");
constexpr Row MFENCE = Row("mfence", "", {}).with(Trait::SideEffects);
constexpr Row BARRIER = Row("# no access moves past here", "", {}).with(Trait::SideEffects);

Address addressOf(DAGBuilder &builder, const ir::Instruction &access) {
  return matchAddress(builder.dag, builder.valueOf(access.address()));
}

Value buildFence(DAGBuilder &builder, const ir::Instruction &fence) {
  bool isFull = fence.ordering == ir::AtomicOrdering::SequentiallyConsistent &&
                !fence.has(ir::Flag::SingleThread);
  appendEffect(builder, isFull ? MFENCE : BARRIER, {});
  return {};
}

/// Only an SSE register moves eight bytes at once.
/// Puts \p wanted at the address of \p access if \p expected is there, and returns what was.
Value exchangeWide(DAGBuilder &builder, const Row &row, Value expected, Value wanted,
                   const ir::Instruction &access) {
  std::vector<Value> words;
  for (Value wide : {expected, wanted})
    splitArgument(builder.dag, wide, Op::AnyExtend, words);
  Node &old = appendEffect(
      builder, row, {words[0], words[1], words[2], words[3], builder.valueOf(access.address())});
  return builder.dag.pair(old.result(0), old.result(1));
}

/// SSE moves eight bytes at once. Without it, an exchange has to do.
Value buildLoad(DAGBuilder &builder, const ir::Instruction &load) {
  ValueType type = builder.typeOf(load.type);
  if (type == I64 && !builder.dag.function().mayBorrowFloats)
    return exchangeWide(builder, CMPXCHG8B, builder.dag.constant(I64, 0),
                        builder.dag.constant(I64, 0), load);
  auto [base, index, displacement] = addressOf(builder, load);
  Value loaded =
      appendEffect(builder, type == I64 ? FMOV.f64.rm : MOV[type].rm, {base, index, displacement});
  return type == I64 ? builder.dag.get(Op::Bitcast, I64, {loaded}) : loaded;
}

Value buildStore(DAGBuilder &builder, const ir::Instruction &store) {
  Value value = builder.valueOf(store.operand(0));
  if (value.type() == I64 && !builder.dag.function().mayBorrowFloats) {
    exchangeWide(builder, CMPXCHG8B_LOOP, value, value, store);
    return {};
  }
  if (value.type() == I64)
    value = builder.dag.get(Op::Bitcast, F64, {value});
  auto [base, index, displacement] = addressOf(builder, store);
  appendEffect(builder, value.type() == F64 ? FMOV.f64.mr : MOV[value.type()].mr,
               {value, base, index, displacement});
  return store.ordering == ir::AtomicOrdering::SequentiallyConsistent ? buildFence(builder, store)
                                                                      : Value();
}

Value buildExchange(DAGBuilder &builder, const ir::Instruction &exchange) {
  Value expected = builder.valueOf(exchange.operand(1));
  Value wanted = builder.valueOf(exchange.operand(2));
  auto [base, index, displacement] = addressOf(builder, exchange);
  return defineExchange(
      builder, exchange,
      appendEffect(builder, CMPXCHG[wanted.type()], {expected, wanted, base, index, displacement}));
}

Value buildWideExchange(DAGBuilder &builder, const ir::Instruction &exchange) {
  Value expected = builder.valueOf(exchange.operand(1)),
        wanted = builder.valueOf(exchange.operand(2));
  return defineExchange(builder, exchange,
                        exchangeWide(builder, CMPXCHG8B, expected, wanted, exchange));
}

bool hasInstruction(const ir::Instruction &update) {
  return isAtomicInteger<1, 4>(update) && update.operation <= ir::AtomicOperation::Sub;
}

Value buildUpdate(DAGBuilder &builder, const ir::Instruction &update) {
  Value value = builder.valueOf(update.operand(1));
  if (update.operation == ir::AtomicOperation::Sub)
    value = builder.dag.get(Op::Sub, builder.dag.constant(value.type(), 0), value);
  auto [base, index, displacement] = addressOf(builder, update);
  const auto &rows = update.operation == ir::AtomicOperation::Xchg ? XCHG : XADD;
  return appendEffect(builder, rows[value.type()], {value, base, index, displacement});
}

constexpr BuildRow Rows[] = {
    {Opcode::Fence, buildFence},
    {Opcode::Load, buildLoad, isAtomicInteger<1, 8>},
    {Opcode::Store, buildStore, isAtomicInteger<1, 8>},
    {Opcode::CmpXchg, buildExchange, isAtomicInteger<1, 4>},
    {Opcode::CmpXchg, buildWideExchange, isAtomicInteger<8, 8>},
    {Opcode::AtomicRmw, buildUpdate, hasInstruction},
};

} // namespace

void addAtomics(Target &target) { builderHooksOf(target).rows.add(Rows); }

} // namespace dagwood::x86
