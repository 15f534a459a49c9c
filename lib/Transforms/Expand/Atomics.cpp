/// \file
/// Atomic accesses that the target has no instruction for.
///
/// A float becomes an integer, an update becomes a loop around `cmpxchg`, and what is too wide or
/// misaligned for the machine goes to libatomic, which takes a lock.
#include "Expander.h"

namespace dagwood::ir {
namespace {

/// Calls one of libatomic's functions for any size. They take values by address.
Value *callAtomic(Expander &expander, const Instruction &access, std::string_view name,
                  List<Value *> slots) {
  constexpr unsigned SequentiallyConsistent = 5;
  const Type *i32 = expander.types.i32;
  bool isExchange = access.is(Opcode::CmpXchg);
  std::vector arguments{expander.integer(expander.types.word, accessedType(access)->storeSize),
                        access.address()};
  arguments.insert(arguments.end(), slots.begin(), slots.end());
  arguments.insert(arguments.end(), isExchange ? 2 : 1,
                   expander.integer(i32, SequentiallyConsistent));
  return expander.callLibrary(name, isExchange ? expander.types.i1 : expander.types.voidType,
                              arguments);
}

const Type *asInteger(Expander &expander, const Type *type) {
  return type->isFloatingPoint() ? expander.types.integer(type->bits) : type;
}

Value *bitsOf(Expander &expander, Value *value) {
  return expander.cast(Opcode::BitCast, value, asInteger(expander, value->type));
}

Value *expandLoad(Expander &expander, Instruction &load) {
  if (load.type->isFloatingPoint()) {
    Value *bits = expander.clone(load, asInteger(expander, load.type), load.operands);
    return expander.cast(Opcode::BitCast, bits, load.type);
  }
  Value *slot = expander.stackSlot(load.type);
  callAtomic(expander, load, "__atomic_load", {slot});
  return expander.reload(slot);
}

Value *expandStore(Expander &expander, Instruction &store) {
  Value *value = store.operand(0);
  if (value->type->isFloatingPoint())
    return expander.clone(store, store.type, std::array{bitsOf(expander, value), store.address()});
  return callAtomic(expander, store, "__atomic_store", {expander.spill(value)});
}

/// On failure, the library leaves what it found in the place of what was expected.
Value *expandExchange(Expander &expander, Instruction &exchange) {
  Value *expected = expander.spill(exchange.operand(1));
  Value *matched = callAtomic(expander, exchange, "__atomic_compare_exchange",
                              {expected, expander.spill(exchange.operand(2))});
  return expander.pair(exchange.type, expander.reload(expected), matched);
}

/// What \p update makes of the value \p old.
Value *updated(Expander &expander, const Instruction &update, Value *old) {
  Value *operand = update.operand(1);
  auto binary = [&](Opcode opcode) { return expander.binary(opcode, old, operand); };
  auto call = [&](std::string_view name) { return expander.call(name, old->type, {old, operand}); };
  // clang-format off
  switch (update.operation) {
  case AtomicOperation::Xchg: break;
  case AtomicOperation::Add:  return binary(Opcode::Add);
  case AtomicOperation::Sub:  return binary(Opcode::Sub);
  case AtomicOperation::And:  return binary(Opcode::And);
  case AtomicOperation::Or:   return binary(Opcode::Or);
  case AtomicOperation::Xor:  return binary(Opcode::Xor);
  case AtomicOperation::FAdd: return binary(Opcode::FAdd);
  case AtomicOperation::FSub: return binary(Opcode::FSub);
  case AtomicOperation::Max:  return call("smax");
  case AtomicOperation::Min:  return call("smin");
  case AtomicOperation::UMax: return call("umax");
  case AtomicOperation::UMin: return call("umin");
  case AtomicOperation::FMax: return call("maxnum");
  case AtomicOperation::FMin: return call("minnum");
  case AtomicOperation::Nand:
    return expander.binary(Opcode::Xor, binary(Opcode::And),
                           expander.integer(~WideInt(old->type->bits, 0)));
  }
  // clang-format on
  return operand;
}

/// The load is only a guess, so it need not be atomic: a torn or stale value fails the exchange.
Value *expandUpdate(Expander &expander, Instruction &update) {
  Block &done = expander.splitAfter(update), &retry = expander.addBlock();
  expander.branch(retry);
  expander.moveToEnd(retry);

  const Type *integer = asInteger(expander, update.type);
  Value *guess = expander.loadVolatile(integer, update.address(), update.alignment);
  Value *old = expander.cast(Opcode::BitCast, guess, update.type);
  Value *wanted = bitsOf(expander, updated(expander, update, old));
  Instruction *exchange = expander.create(
      Opcode::CmpXchg, expander.types.structure(std::array{integer, expander.types.i1}),
      {update.address(), guess, wanted});
  exchange->ordering = update.ordering;
  exchange->alignment = update.alignment;
  expander.branch(expander.member(exchange, 1), done, retry);
  return old;
}

bool isAtomic(const Instruction &access) { return access.isAtomic(); }

constexpr Rule Atomic =
    required("spell-out-atomic", "an atomic access is an integer one, a cmpxchg loop or a call");

constexpr Expansion Table[] = {
    {Atomic, Opcode::Load, expandLoad, isAtomic},
    {Atomic, Opcode::Store, expandStore, isAtomic},
    {Atomic, Opcode::CmpXchg, expandExchange},
    {Atomic, Opcode::AtomicRmw, expandUpdate},
};

} // namespace

Expansions atomicExpansions() { return Table; }

} // namespace dagwood::ir
