/// \file
/// The forms of memcpy and memset that promise to call nothing, so that a C library can build its
/// own memcpy from them. Each is a loop over words and then one over bytes, or no loop if it is
/// small.
#include "Expander.h"

namespace dagwood::ir {
namespace {

constexpr std::uint64_t MostUnrolled = 64;

/// Copies or fills, a piece at a time.
struct Mover {
  void move(const Type *piece, Value *offset) const {
    std::span<Value *> arguments = call.arguments();
    Value *data = arguments[1];
    if (data->type->isPointer())
      data = marked(expander.load(piece, expander.offset(data, offset), 1));
    else if (piece != data->type)
      data = expander.binary(Opcode::Mul, expander.resize(data, piece), repeatedByte(1));
    marked(expander.store(data, expander.offset(arguments[0], offset), 1));
  }

  Instruction *marked(Instruction *access) const {
    if (!isZero(*call.arguments()[3]))
      access->set(Flag::Volatile);
    return access;
  }

  /// Adds a loop that moves the bytes from \p start to \p end and then goes to \p done, and returns
  /// its way in. That is a block of its own, because a later split may move the caller's branch.
  Block &loop(const Type *piece, Value *start, Value *end, Block &done) const {
    Block &body = expander.addBlock(), &test = expander.addBlock(), &before = expander.addBlock();
    expander.moveToEnd(before);
    expander.branch(test);
    expander.moveToEnd(test);
    Instruction *offset = expander.phi(start->type, std::array{&before, &body});
    expander.branch(expander.compare(Predicate::Eq, offset, end), done, body);
    expander.moveToEnd(body);
    move(piece, offset);
    offset->operands[0] = start;
    offset->operands[1] = expander.binary(Opcode::Add, offset, piece->size);
    expander.branch(test);
    return before;
  }

  Expander &expander;
  const Instruction &call;
};

Value *expandInline(Expander &expander, Instruction &call) {
  Mover mover{expander, call};
  const Type *word = expander.types.word, *byte = expander.types.i8;
  if (const auto *size = call.arguments()[2]->as<ConstantInt>();
      size && size->bits <= MostUnrolled) {
    for (std::uint64_t done = 0; done < size->bits;) {
      const Type *piece = size->bits - done >= word->size ? word : byte;
      mover.move(piece, expander.integer(word, done));
      done += piece->size;
    }
    return nullptr;
  }

  Value *size = expander.resize(call.arguments()[2], word);
  Value *wholeWords = expander.binary(Opcode::And, size, -word->size);
  Block &bytes = mover.loop(byte, wholeWords, size, expander.splitAfter(call));
  Block &words = mover.loop(word, expander.zero(word), wholeWords, bytes);
  expander.moveToEnd(*call.parent);
  expander.branch(words);
  return nullptr;
}

constexpr Rule Copy =
    required("spell-out-copy", "memcpy.inline and memset.inline are loads and stores");

constexpr Expansion Table[] = {{Copy, "memcpy.inline", expandInline},
                               {Copy, "memset.inline", expandInline}};

} // namespace

Expansions copyExpansions() { return Table; }

} // namespace dagwood::ir
