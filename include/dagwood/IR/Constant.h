/// \file
/// Values that are fixed before the program runs.
///
/// Constants are not uniqued: compare what they hold, not their addresses. A zero of an integer or
/// floating-point type is always a ConstantInt or ConstantFloat, never ValueKind::Zero.
#pragma once

#include "dagwood/IR/DataLayout.h"
#include "dagwood/IR/Opcode.h"
#include "dagwood/IR/Value.h"
#include "dagwood/Support/Arena.h"
#include "dagwood/Support/Bits.h"
#include "dagwood/Support/Symbol.h"
#include "dagwood/Support/WideInt.h"

#include <optional>

namespace dagwood::ir {

struct Block;
struct Global;

/// An integer of any width.
struct ConstantInt : ValueOfKind<ValueKind::Integer> {
  using ValueOfKind::ValueOfKind;

  std::uint64_t bits = 0;                   ///< The low 64 bits, zero-extended.
  const std::uint64_t *wideWords = nullptr; ///< All the bits, if the type has more than 64.

  /// The value read as signed. Of a wider type than i64, that of the low 64 bits.
  std::int64_t signedValue() const { return signExtend(bits, wideWords ? 64 : type->bits); }
  /// All the bits, least significant word first.
  std::span<const std::uint64_t> words() const {
    return {wideWords ? wideWords : &bits, (type->bits + 63) / 64};
  }
  /// The value, whatever its width.
  WideInt wide() const { return {type->bits, words()}; }
};

/// A floating-point number, as its bit pattern.
struct ConstantFloat : ValueOfKind<ValueKind::Float> {
  using ValueOfKind::ValueOfKind;

  /// A whole float or double, the significand of an x86_fp80, or the larger double of a ppc_fp128.
  std::uint64_t bits = 0;
  /// The sign and exponent of an x86_fp80, or the smaller double of a ppc_fp128.
  std::uint64_t extraBits = 0;
};

/// A struct, array or vector given member by member.
struct ConstantAggregate : ValueOfKind<ValueKind::Aggregate> {
  using ValueOfKind::ValueOfKind;

  std::span<Value *> members; ///< One constant for each.
};

/// A string, or an array of plain numbers that are 8, 16, 32 or 64 bits wide.
struct ConstantData : ValueOfKind<ValueKind::Data> {
  using ValueOfKind::ValueOfKind;

  std::string_view bytes;   ///< Exactly as they lie in the target's memory.
  bool isBigEndian = false; ///< The target's byte order.

  /// The bit pattern of element \p index.
  std::uint64_t elementBits(std::uint64_t index) const;
};

/// `blockaddress(@function, %block)`.
struct BlockAddress : ValueOfKind<ValueKind::BlockAddress> {
  using ValueOfKind::ValueOfKind;

  Global *function = nullptr;
  Block *block = nullptr; ///< Its Block::address points at the symbol.
  Symbol symbol;          ///< The block's label.
};

/// The callee of a call to inline assembly.
struct InlineAsm : ValueOfKind<ValueKind::InlineAsm> {
  using ValueOfKind::ValueOfKind;

  std::string_view text;        ///< The template, with escapes decoded.
  std::string_view constraints; ///< Separated by commas.
  bool hasSideEffects = false;
  bool alignsStack = false;
};

/// A number that the assembler and linker can work out: symbol - subtracted + offset.
struct LinkTimeValue {
  const Symbol *symbol = nullptr;     ///< Null for a plain number.
  const Symbol *subtracted = nullptr; ///< Null unless this is a difference.
  std::int64_t offset = 0;            ///< Sign-extended from the constant's width.
};

/// A cast, a binary operation, a comparison, a select or a `getelementptr` of constants.
///
/// In a function's body, every expression folds to a symbol plus an offset and is 32 bits wide: the
/// reader turns any other into instructions. In an initializer, it may also be a difference.
struct ConstantExpression : ValueOfKind<ValueKind::Expression> {
  using ValueOfKind::ValueOfKind;

  Opcode opcode = Opcode::Add;         ///< As for an instruction.
  Predicate predicate = Predicate::Eq; ///< Of a comparison.
  const Type *sourceType = nullptr;    ///< What a `getelementptr` indexes.
  std::span<Value *> operands;         ///< All constants.
  std::optional<LinkTimeValue> folded; ///< What fold() returns.
};

/// The integer \p bits, truncated or zero-extended to \p type.
ConstantInt *makeInteger(Arena &arena, const Type *type, std::uint64_t bits);
ConstantInt *makeInteger(Arena &arena, const Type *type, const WideInt &value);
/// The floating-point number with the given pattern (see ConstantFloat).
ConstantFloat *makeFloat(Arena &arena, const Type *type, std::uint64_t bits,
                         std::uint64_t extraBits = 0);
/// The value of \p type whose bits are all zero.
Value *makeZero(Arena &arena, const Type *type);
Value *makeUndef(Arena &arena, const Type *type);

/// Member \p index of \p constant: an aggregate, data, zero or undef. May allocate in \p arena.
Value *memberOf(Arena &arena, const Value &constant, std::uint64_t index);

/// Whether \p value is a constant whose bits are all zero, as far as one look can tell. The reader
/// turns an aggregate of zeros into ValueKind::Zero, so one look is enough for what it reads.
bool isZero(const Value &value);

/// Works out ConstantExpression::folded from the other fields of \p expression. Returns a simpler
/// constant with the same value if there is one, and otherwise \p expression.
Value *finishExpression(Arena &arena, ConstantExpression &expression);

/// What an integer (up to 64 bits) or pointer constant is at link time, if it is anything. O(1).
std::optional<LinkTimeValue> fold(const Value &constant);

} // namespace dagwood::ir
