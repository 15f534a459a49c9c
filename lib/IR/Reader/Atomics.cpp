/// \file
/// Reads orderings, `cmpxchg` and `atomicrmw`.
#include "BodyReader.h"

#include <array>
#include <bit>

namespace dagwood::ir {
namespace {

AtomicOrdering takeOrdering(Lexer &lexer) {
  if (auto ordering =
          lexer.acceptSpelling(AtomicOrdering::Unordered, AtomicOrdering::SequentiallyConsistent))
    return *ordering;
  lexer.failExpecting("an ordering such as 'seq_cst'");
}

/// The weakest ordering that promises all that \p success and \p failure do.
AtomicOrdering combine(AtomicOrdering success, AtomicOrdering failure) {
  if (success == AtomicOrdering::Release && failure == AtomicOrdering::Acquire)
    return AtomicOrdering::AcquireRelease;
  return std::max(success, failure);
}

std::uint32_t naturalAlignment(const Type *type) {
  return static_cast<std::uint32_t>(std::bit_floor(std::max<std::uint64_t>(type->storeSize, 1)));
}

} // namespace

bool acceptAtomic(BodyReader &body, Instruction &access) {
  if (!body.lexer.accept(Keyword::Atomic))
    return false;
  if (body.lexer.accept(Keyword::Volatile))
    access.set(Flag::Volatile);
  return true;
}

void readOrdering(BodyReader &body, Instruction &instruction) {
  Lexer &lexer = body.lexer;
  if (lexer.accept(Keyword::SyncScope)) {
    lexer.expect('(');
    // Any other scope is treated as the widest, which is always safe.
    if (lexer.take(TokenKind::String, "the name of a scope").text == "singlethread")
      instruction.set(Flag::SingleThread);
    lexer.expect(')');
  }
  instruction.ordering = takeOrdering(lexer);
}

void readCompareExchange(BodyReader &body, Instruction &exchange) {
  body.addTypedOperands(3);
  readOrdering(body, exchange);
  exchange.ordering = combine(exchange.ordering, takeOrdering(body.lexer));
  const Type *type = body.operands[1]->type;
  exchange.type = body.types.structure(std::array{type, body.types.i1}, false, exchange.location);
  body.readAlignment(exchange, naturalAlignment(type));
}

void readAtomicUpdate(BodyReader &body, Instruction &update) {
  auto operation = body.lexer.acceptSpelling(AtomicOperation::Xchg, AtomicOperation::FMin);
  if (!operation)
    body.lexer.failExpecting("a supported operation, such as 'add' or 'xchg'");
  update.operation = *operation;
  body.addTypedOperands(2);
  readOrdering(body, update);
  update.type = body.operands[1]->type;
  body.readAlignment(update, naturalAlignment(update.type));
}

} // namespace dagwood::ir
