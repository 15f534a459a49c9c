/// \file
/// Loop counters, and the addresses that are linear in them.
///
/// No loop is ever listed. A counter's phi names a header and a latch, and the dominator tree says
/// the rest: a block between the two runs once on each trip, and whatever is defined above the
/// header does not change while the loop runs.
#pragma once

#include "dagwood/IR/ControlFlow.h"
#include "dagwood/Support/Bits.h"

#include <optional>

namespace dagwood::ir {

/// `phi [start, entry], [phi + step, latch]`
struct Counter {
  Instruction *phi;
  Instruction *next; ///< The addition.
  Value *start;
  std::int64_t step;
  Block *entry, *latch;

  Block &header() const { return *phi->parent; }
};

/// A value that the loop does not change, times a constant.
struct Term {
  Value *value;
  std::uint64_t factor; ///< Cut to the width of a word, as all the numbers here are.

  bool operator==(const Term &) const = default;
};

/// How much an address grows when the counter grows by one: a constant, perhaps times a value.
using Stride = Term;

/// base + terms + stride * counter + offset, in the wrapping arithmetic of a word.
struct LinearAddress {
  Value *base = nullptr;
  std::vector<Term> terms;
  Stride stride = {nullptr, 0};
  std::uint64_t offset = 0;
  /// Two values of the counter may give one address, without either being poison.
  bool mayRepeat = false;
};

/// Finds the counters of a function, and reads addresses in terms of them.
class Induction {
public:
  explicit Induction(const Function &function);

  std::span<const Counter> counters() const { return all; }

  /// The counter of the innermost loop that \p address depends on and is computed on each trip of.
  const Counter *counterFor(const Instruction &address) const;

  /// \p address as a linear function of \p counter, if it is one.
  std::optional<LinearAddress> analyze(Instruction &address, const Counter &counter) const;

  /// Whether \p value stays the same while the loop of \p counter runs.
  bool isInvariant(const Value &value, const Counter &counter) const;

private:
  Term times(Term term, std::uint64_t factor) const {
    return {term.value, wrap(term.factor * factor)};
  }
  std::uint64_t wrap(std::uint64_t number) const { return number & lowBits(word->bits); }
  std::optional<Counter> asCounter(Instruction &phi) const;
  void findCounter(const Value &value, const Block &user, const Counter *&best,
                   unsigned depth) const;
  bool add(LinearAddress &sum, Value &value, Term scale, const Counter &counter,
           unsigned depth) const;
  bool addIndices(LinearAddress &sum, Instruction &address, const Counter &counter,
                  unsigned depth) const;

  const Type *word;
  const Dominators *dominators = nullptr;
  std::vector<Counter> all;
  std::vector<const Counter *> byValue;
};

} // namespace dagwood::ir
