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

constexpr ByWidth<Swap> XCHG("xchgb", "xchgw", "xchgl", "xchgq");
constexpr ByWidth<Swap> XADD("lock xaddb", "lock xaddw", "lock xaddl", "lock xaddq");
constexpr ByWidth<CompareAndSwap> CMPXCHG("lock cmpxchgb", "lock cmpxchgw", "lock cmpxchgl",
                                          "lock cmpxchgq");
/// Exchanges two words at once.
struct WideExchange {
  constexpr WideExchange(Mnemonic name, const RegisterClass &in)
      : once(form(name, "({6})", in)), loop(form("1:",
                                                 in.type == I64 ? "lock cmpxchg16b ({6})\njne\t1b"
                                                                : "lock cmpxchg8b ({6})\njne\t1b",
                                                 in)) {}
  Row once;
  Row loop; ///< Each failure leaves what is in memory as the value to expect next time.

private:
  static constexpr Row form(Mnemonic name, std::string_view syntax, const RegisterClass &in) {
    return locked({name,
                   syntax,
                   {def(in, EAX), def(in, EDX), use(in, EAX), use(in, EDX), use(in, EBX),
                    use(in, ECX), use(in)}});
  }
};
constexpr ByWord<WideExchange> CMPXCHGWide("lock cmpxchg8b", "lock cmpxchg16b");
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

/// Puts \p wanted at the address of \p access if \p expected is there, and returns what was.
Value exchangeWide(DAGBuilder &builder, const Row WideExchange::*form, Value expected, Value wanted,
                   const ir::Instruction &access) {
  std::vector<Value> words;
  for (Value wide : {expected, wanted})
    splitArgument(builder.dag, wide, Op::AnyExtend, words);
  Node &old =
      appendEffect(builder, CMPXCHGWide[builder.dag.wordType()].*form,
                   {words[0], words[1], words[2], words[3], builder.valueOf(access.address())});
  return builder.dag.pair(old.result(0), old.result(1));
}

/// SSE moves an i64 at once. For any other two words, an exchange has to do.
bool needsExchange(const SelectionDAG &dag, ValueType type) {
  return type.bits() > dag.wordType().bits() && (type != I64 || !dag.function().mayBorrowFloats);
}

Value buildLoad(DAGBuilder &builder, const ir::Instruction &load) {
  ValueType type = builder.typeOf(load.type);
  if (needsExchange(builder.dag, type))
    return exchangeWide(builder, &WideExchange::once, builder.dag.constant(type, 0),
                        builder.dag.constant(type, 0), load);
  bool isWide = type.bits() > builder.dag.wordType().bits();
  auto [base, index, displacement] = addressOf(builder, load);
  Value loaded =
      appendEffect(builder, isWide ? FMOV.f64.rm : MOV[type].rm, {base, index, displacement});
  return isWide ? builder.dag.get(Op::Bitcast, I64, {loaded}) : loaded;
}

Value buildStore(DAGBuilder &builder, const ir::Instruction &store) {
  Value value = builder.valueOf(store.operand(0));
  if (needsExchange(builder.dag, value.type())) {
    exchangeWide(builder, &WideExchange::loop, value, value, store);
    return {};
  }
  if (value.bits() > builder.dag.wordType().bits())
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
                        exchangeWide(builder, &WideExchange::once, expected, wanted, exchange));
}

template <unsigned WordBytes>
bool hasInstruction(const ir::Instruction &update) {
  return isAtomicInteger<1, WordBytes>(update) && update.operation <= ir::AtomicOperation::Sub;
}

Value buildUpdate(DAGBuilder &builder, const ir::Instruction &update) {
  Value value = builder.valueOf(update.operand(1));
  if (update.operation == ir::AtomicOperation::Sub)
    value = builder.dag.get(Op::Sub, builder.dag.constant(value.type(), 0), value);
  auto [base, index, displacement] = addressOf(builder, update);
  const auto &rows = update.operation == ir::AtomicOperation::Xchg ? XCHG : XADD;
  return appendEffect(builder, rows[value.type()], {value, base, index, displacement});
}

template <unsigned WordBytes>
constexpr auto Rows = std::to_array<BuildRow>({
    {Opcode::Fence, buildFence},
    {Opcode::Load, buildLoad, isAtomicInteger<1, 2 * WordBytes>},
    {Opcode::Store, buildStore, isAtomicInteger<1, 2 * WordBytes>},
    {Opcode::CmpXchg, buildExchange, isAtomicInteger<1, WordBytes>},
    {Opcode::CmpXchg, buildWideExchange, isAtomicInteger<2 * WordBytes, 2 * WordBytes>},
    {Opcode::AtomicRmw, buildUpdate, hasInstruction<WordBytes>},
});

} // namespace

void addAtomics(Target &target) {
  builderHooksOf(target).rows.add(target.wordType() == I64 ? Rows<8> : Rows<4>);
}

} // namespace dagwood::x86
