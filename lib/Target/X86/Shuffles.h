/// \file
/// A shuffle as the machine sees it: where each of sixteen bytes comes from.
///
/// Its type no longer matters. A shuffle of bytes that moves them four at a time is a `pshufd`.
#pragma once

#include "VectorPatterns.h"

#include <climits>

namespace dagwood::x86 {

class ByteShuffle {
public:
  explicit ByteShuffle(const Node &shuffle);

  /// Which of the 32 bytes of #sources is wanted at \p byte, or AnyLane.
  int operator[](unsigned byte) const { return picks[byte]; }
  bool wantsZero(unsigned byte) const { return picks[byte] != AnyLane && isZero(picks[byte]); }
  /// Whether \p candidate, one of the 32 bytes, will do at \p byte.
  bool accepts(unsigned byte, int candidate) const {
    return picks[byte] == AnyLane || picks[byte] == candidate ||
           (wantsZero(byte) && isZero(candidate));
  }
  /// Whether it is the shuffle that takes byte `pick(n)` for each byte n.
  template <class Pick>
  bool matches(Pick pick) const {
    for (unsigned byte = 0; byte < VectorBytes; ++byte)
      if (!accepts(byte, static_cast<int>(pick(byte))))
        return false;
    return true;
  }
  /// The same shuffle in lanes of \p size bytes, if it keeps such lanes whole.
  std::optional<Picks> inLanesOf(unsigned size) const;
  bool isZero(int pick) const { return (zeros >> pick & 1) != 0; }
  bool hasOneSource() const { return sources[1].is(Op::Undef); }

  std::array<Value, 2> sources;

private:
  std::array<int, VectorBytes> picks = {};
  std::uint32_t zeros = 0;
};

/// Any shuffle at all, by shifting, masking and merging. With \p limit, nothing unless it takes no
/// more instructions than that.
Value emitShiftsAndMasks(Selector &selector, const ByteShuffle &shuffle, unsigned limit = UINT_MAX);

} // namespace dagwood::x86
