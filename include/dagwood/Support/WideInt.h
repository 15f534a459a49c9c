/// \file
/// Integers of any fixed width, for constants that do not fit 64 bits.
///
/// Arithmetic wraps, and the bits above the width are always zero.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagwood {

/// A bit pattern of a fixed width. Both operands of an operation have the same width.
class WideInt {
public:
  /// \p value, truncated or zero-extended to \p width bits.
  WideInt(unsigned width, std::uint64_t value);

  /// \p words, least significant first, truncated or zero-extended to \p width bits.
  WideInt(unsigned width, std::span<const std::uint64_t> words);

  /// The number that \p digits spell in base 10 or 16, modulo two to the power \p width.
  static WideInt parse(unsigned width, std::string_view digits, unsigned base = 10);

  /// The number of bits.
  unsigned width() const { return bitCount; }

  /// The bits, least significant word first.
  std::span<const std::uint64_t> words() const { return storage; }

  /// The 64 bits that start at bit \p offset. Bits beyond the width read as zero.
  std::uint64_t bitsAt(unsigned offset) const;

  bool isZero() const;

  bool isNegative() const { return (bitsAt(bitCount - 1) & 1) != 0; }

  /// Whether this is below \p other, both read as unsigned.
  bool isUnsignedLess(const WideInt &other) const;

  /// Whether this is below \p other, both read as signed.
  bool isSignedLess(const WideInt &other) const;

  /// Truncates or zero-extends to \p newWidth bits.
  WideInt resized(unsigned newWidth) const { return {newWidth, words()}; }

  /// Sign-extends to \p newWidth bits, which is no less than the width.
  WideInt signExtended(unsigned newWidth) const;

  /// The signed value in decimal.
  std::string toString() const;

  bool operator==(const WideInt &) const = default; ///< Same width and same bits.
  WideInt operator~() const;
  WideInt operator-() const;
  WideInt operator+(const WideInt &other) const; ///< The wrapping sum.
  WideInt operator-(const WideInt &other) const; ///< The wrapping difference.
  WideInt operator&(const WideInt &other) const;
  WideInt operator|(const WideInt &other) const;
  WideInt operator^(const WideInt &other) const;
  WideInt operator<<(unsigned count) const;
  WideInt operator>>(unsigned count) const; ///< Shifted right, filling with zeros.

private:
  void clearUnusedBits();

  unsigned bitCount;
  std::vector<std::uint64_t> storage;
};

} // namespace dagwood
