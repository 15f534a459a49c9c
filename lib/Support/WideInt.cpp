/// \file
/// Schoolbook arithmetic on the words of a WideInt.
#include "dagwood/Support/WideInt.h"

#include "dagwood/Support/Bits.h"

#include <algorithm>
#include <functional>

namespace dagwood {
namespace {

using Words = std::vector<std::uint64_t>;

/// words = words * factor + addend. Halves of words are multiplied, so nothing overflows.
void multiplyAdd(Words &words, std::uint32_t factor, std::uint64_t addend) {
  for (std::uint64_t &word : words) {
    std::uint64_t low = (word & UINT32_MAX) * factor + addend;
    std::uint64_t high = (word >> 32) * factor + (low >> 32);
    word = high << 32 | (low & UINT32_MAX);
    addend = high >> 32;
  }
}

/// Divides \p words in place and returns the remainder.
std::uint64_t divide(Words &words, std::uint32_t divisor) {
  std::uint64_t remainder = 0;
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    std::uint64_t high = remainder << 32 | *word >> 32;
    std::uint64_t low = (high % divisor) << 32 | (*word & UINT32_MAX);
    *word = (high / divisor) << 32 | low / divisor;
    remainder = low % divisor;
  }
  return remainder;
}

template <class Operation>
WideInt wordByWord(const WideInt &left, const WideInt &right, Operation operation) {
  Words words(left.words().size());
  std::ranges::transform(left.words(), right.words(), words.begin(), operation);
  return {left.width(), words};
}

} // namespace

WideInt::WideInt(unsigned width, std::uint64_t value) : WideInt(width, std::span(&value, 1)) {}

WideInt::WideInt(unsigned width, std::span<const std::uint64_t> words)
    : bitCount(width), storage((width + 63) / 64) {
  std::copy_n(words.begin(), std::min(words.size(), storage.size()), storage.begin());
  clearUnusedBits();
}

void WideInt::clearUnusedBits() { storage.back() &= lowBits((bitCount - 1) % 64 + 1); }

WideInt WideInt::parse(unsigned width, std::string_view digits, unsigned base) {
  WideInt result(width, 0);
  for (char digit : digits)
    multiplyAdd(result.storage, base, digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
  result.clearUnusedBits();
  return result;
}

std::uint64_t WideInt::bitsAt(unsigned offset) const {
  auto word = [&](std::size_t index) { return index < storage.size() ? storage[index] : 0; };
  unsigned index = offset / 64, shift = offset % 64;
  return shift == 0 ? word(index) : word(index) >> shift | word(index + 1) << (64 - shift);
}

bool WideInt::isZero() const {
  return std::ranges::all_of(storage, [](std::uint64_t word) { return word == 0; });
}

bool WideInt::isUnsignedLess(const WideInt &other) const {
  return std::lexicographical_compare(storage.rbegin(), storage.rend(), other.storage.rbegin(),
                                      other.storage.rend());
}

bool WideInt::isSignedLess(const WideInt &other) const {
  return isNegative() != other.isNegative() ? isNegative() : isUnsignedLess(other);
}

WideInt WideInt::signExtended(unsigned newWidth) const {
  return isNegative() ? ~(~*this).resized(newWidth) : resized(newWidth);
}

std::string WideInt::toString() const {
  WideInt magnitude = isNegative() ? -*this : *this;
  std::string text;
  do
    text += static_cast<char>('0' + divide(magnitude.storage, 10));
  while (!magnitude.isZero());
  if (isNegative())
    text += '-';
  std::ranges::reverse(text);
  return text;
}

WideInt WideInt::operator~() const {
  return wordByWord(*this, *this, [](std::uint64_t word, std::uint64_t) { return ~word; });
}

WideInt WideInt::operator-() const { return ~*this + WideInt(bitCount, 1); }

WideInt WideInt::operator+(const WideInt &other) const {
  WideInt sum = *this;
  bool carry = false;
  for (std::size_t index = 0; index < storage.size(); ++index) {
    std::uint64_t &word = sum.storage[index];
    word += other.storage[index] + carry;
    carry = carry ? word <= storage[index] : word < storage[index];
  }
  sum.clearUnusedBits();
  return sum;
}

WideInt WideInt::operator-(const WideInt &other) const { return *this + -other; }

WideInt WideInt::operator&(const WideInt &other) const {
  return wordByWord(*this, other, std::bit_and());
}

WideInt WideInt::operator|(const WideInt &other) const {
  return wordByWord(*this, other, std::bit_or());
}

WideInt WideInt::operator^(const WideInt &other) const {
  return wordByWord(*this, other, std::bit_xor());
}

WideInt WideInt::operator<<(unsigned count) const {
  WideInt result(bitCount, 0);
  for (unsigned index = count / 64; index < storage.size(); ++index) {
    unsigned start = index * 64;
    result.storage[index] = start >= count ? bitsAt(start - count) : storage[0] << (count - start);
  }
  result.clearUnusedBits();
  return result;
}

WideInt WideInt::operator>>(unsigned count) const {
  WideInt result(bitCount, 0);
  for (unsigned index = 0; index < storage.size(); ++index)
    result.storage[index] = bitsAt(index * 64 + std::min(count, bitCount));
  return result;
}

} // namespace dagwood
