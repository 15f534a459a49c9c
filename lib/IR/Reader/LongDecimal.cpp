/// \file
/// Writes a decimal number as a fraction of two wide integers, and divides them bit by bit.
#include "FloatLiteral.h"

#include "dagwood/Support/Bits.h"
#include "dagwood/Support/WideInt.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace dagwood::ir {
namespace {

/// Beyond the range of both formats. It bounds the work that one literal can ask for.
constexpr int MaxDigits = 5200;

/// digits * 10^exponent.
struct Decimal {
  std::string digits;
  int exponent = 0;
};

/// significand * 2^exponent.
struct Binary {
  WideInt significand{128, 0};
  int exponent = 0;
};

std::optional<Decimal> parseDecimal(std::string_view text) {
  Decimal decimal;
  if (std::size_t mark = text.find_first_of("eE"); mark != text.npos) {
    std::string_view power = text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1));
    auto [stop, error] =
        std::from_chars(power.data(), power.data() + power.size(), decimal.exponent);
    if (error != std::errc() || stop != power.data() + power.size())
      return {};
    text = text.substr(0, mark);
  }
  if (text.size() > MaxDigits || decimal.exponent > MaxDigits || decimal.exponent < -MaxDigits)
    return {};
  decimal.digits = text;
  if (std::size_t point = text.find('.'); point != text.npos) {
    decimal.digits.erase(point, 1);
    decimal.exponent -= static_cast<int>(decimal.digits.size() - point);
  }
  if (decimal.digits.empty() || decimal.digits.find_first_not_of("0123456789") != text.npos)
    return {};
  return decimal;
}

int bitLength(const WideInt &value) {
  std::span<const std::uint64_t> words = value.words();
  while (!words.empty() && words.back() == 0)
    words = words.first(words.size() - 1);
  return words.empty() ? 0 : static_cast<int>(64 * words.size()) - std::countl_zero(words.back());
}

/// Rounds to nearest, ties to even, with \p precision bits and an exponent of at least \p lowest.
Binary roundToBinary(const Decimal &decimal, int precision, int lowest) {
  std::string zeros(std::abs(decimal.exponent), '0');
  auto width = static_cast<unsigned>(4 * (decimal.digits.size() + zeros.size()) + 8);
  WideInt numerator = WideInt::parse(width, decimal.digits + (decimal.exponent > 0 ? zeros : ""));
  WideInt denominator = WideInt::parse(width, "1" + (decimal.exponent < 0 ? zeros : ""));
  Binary result;
  if (numerator.isZero())
    return {result.significand, lowest};

  // Scale the fraction into [1, 2), so that the first bit of the quotient is its leading one.
  result.exponent = bitLength(numerator) - bitLength(denominator);
  WideInt &shorter = result.exponent > 0 ? denominator : numerator;
  shorter = shorter << std::abs(result.exponent);
  if (numerator.isUnsignedLess(denominator)) {
    numerator = numerator << 1;
    --result.exponent;
  }
  auto nextBit = [&] {
    bool fits = !numerator.isUnsignedLess(denominator);
    numerator = (fits ? numerator - denominator : numerator) << 1;
    return fits;
  };

  int last = std::max(result.exponent - precision + 1, lowest);
  for (; result.exponent >= last; --result.exponent)
    result.significand = result.significand << 1 | WideInt(128, nextBit());
  if (result.exponent == last - 1 && nextBit() &&
      (!numerator.isZero() || result.significand.bitsAt(0) % 2 != 0))
    result.significand = result.significand + WideInt(128, 1);
  result.exponent = last;
  return result;
}

std::optional<FloatBits> toExtended(const Decimal &decimal, bool isNegative) {
  constexpr int LowestExponent = -16445, InfiniteField = 0x7FFF;
  auto [significand, exponent] = roundToBinary(decimal, 64, LowestExponent);
  if (significand.bitsAt(64) != 0) { // Rounding carried into a new bit.
    significand = significand >> 1;
    ++exponent;
  }
  std::uint64_t bits = significand.bitsAt(0);
  int field = bits >= signBit(64) ? exponent - LowestExponent + 1 : 0;
  if (field >= InfiniteField)
    return {};
  return FloatBits{bits, (isNegative ? signBit(16) : 0) | field};
}

/// The significand's leading one adds one to the exponent's field, and a carry past it another.
std::optional<FloatBits> toSoftFloat(const Decimal &decimal, bool isNegative, const Type *type) {
  unsigned fraction = type->softFractionBits(), fieldBits = type->bits - fraction - 1;
  int lowest = 2 - static_cast<int>(signBit(fieldBits) + fraction);
  auto [significand, exponent] = roundToBinary(decimal, static_cast<int>(fraction) + 1, lowest);
  std::uint64_t field = exponent - lowest;
  if (field + significand.bitsAt(fraction) >= lowBits(fieldBits))
    return {};
  WideInt bits =
      significand + (WideInt(128, field | std::uint64_t{isNegative} << fieldBits) << fraction);
  return FloatBits{bits.bitsAt(0), bits.bitsAt(64)};
}

/// The larger double is the nearest one, and the smaller is exactly what that leaves.
std::optional<FloatBits> toPair(const Decimal &decimal, bool isNegative) {
  constexpr int LowestExponent = -1074, Half = 53;
  auto [significand, exponent] = roundToBinary(decimal, 2 * Half, LowestExponent);
  double sign = isNegative ? -1 : 1;
  double upper = sign * std::ldexp(static_cast<double>(significand.bitsAt(Half)), exponent + Half);
  double lower =
      sign * std::ldexp(static_cast<double>(significand.bitsAt(0) & lowBits(Half)), exponent);
  double larger = upper + lower, smaller = (upper - larger) + lower;
  if (!std::isfinite(larger))
    return {};
  return FloatBits{std::bit_cast<std::uint64_t>(larger),
                   smaller == 0 ? 0 : std::bit_cast<std::uint64_t>(smaller)};
}

} // namespace

std::optional<FloatBits> parseLongDecimal(std::string_view text, const Type *type) {
  bool isNegative = text.starts_with('-');
  std::optional<Decimal> decimal =
      parseDecimal(text.substr(isNegative || text.starts_with('+') ? 1 : 0));
  if (!decimal)
    return {};
  if (type->isSoftFloat())
    return toSoftFloat(*decimal, isNegative, type);
  return (type->kind == TypeKind::X86Fp80 ? toExtended : toPair)(*decimal, isNegative);
}

} // namespace dagwood::ir
