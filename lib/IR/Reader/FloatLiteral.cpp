/// \file
/// Floating-point literals: decimal, the bits in hexadecimal, and the names of special values.
#include "FloatLiteral.h"

#include "dagwood/Support/Bits.h"
#include "dagwood/Support/WideInt.h"

#include <bit>
#include <charconv>

namespace dagwood::ir {
namespace {

constexpr unsigned DoubleFraction = 52, FloatFraction = 23, ExtendedFraction = 63;
constexpr std::uint64_t DoubleInfinity = lowBits(11) << DoubleFraction;

/// The float that equals the double \p bits. A NaN is moved by hand, so that it is not made quiet.
std::optional<FloatBits> narrow(std::uint64_t bits) {
  constexpr unsigned Dropped = DoubleFraction - FloatFraction;
  if ((bits & lowBits(Dropped)) != 0)
    return {};
  if ((bits & DoubleInfinity) == DoubleInfinity)
    return FloatBits{(bits >> 63) << 31 | (bits >> Dropped & lowBits(31))};
  auto value = std::bit_cast<double>(bits);
  if (static_cast<float>(value) != value)
    return {};
  return FloatBits{std::bit_cast<std::uint32_t>(static_cast<float>(value))};
}

/// The x86_fp80 that equals the double \p bits.
FloatBits extend(std::uint64_t bits) {
  constexpr unsigned BiasDifference = 16383 - 1023;
  std::uint64_t sign = (bits >> 63) << 15, exponent = bits >> DoubleFraction & lowBits(11);
  std::uint64_t fraction = (bits & lowBits(DoubleFraction)) << (ExtendedFraction - DoubleFraction);
  if (exponent != 0)
    return {signBit(64) | fraction,
            sign | (exponent == lowBits(11) ? lowBits(15) : exponent + BiasDifference)};
  if (fraction == 0)
    return {0, sign};
  int shift = std::countl_zero(fraction);
  return {fraction << shift, sign | (BiasDifference + 1 - shift)};
}

std::optional<FloatBits> fromDouble(std::uint64_t bits, const Type *type) {
  if (type->isSoftFloat())
    return {};
  if (type->kind == TypeKind::Float)
    return narrow(bits);
  return type->kind == TypeKind::X86Fp80 ? extend(bits) : FloatBits{bits};
}

std::optional<WideInt> parseHexadecimal(std::string_view digits, unsigned width) {
  if (digits.empty() || digits.size() > width / 4 ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != digits.npos)
    return {};
  return WideInt::parse(width, digits, 16);
}

/// The bits of \p type itself, most significant first.
std::optional<FloatBits> parseBits(std::string_view digits, const Type *type) {
  std::optional<WideInt> pattern = parseHexadecimal(digits, type->bits);
  if (!pattern)
    return {};
  return FloatBits{pattern->bitsAt(0), pattern->bitsAt(64)};
}

/// What follows `0x`: the bits of a double, or a letter and those of another type.
std::optional<FloatBits> parseClassicBits(std::string_view digits, const Type *type) {
  if ((digits.starts_with('K') && type->kind == TypeKind::X86Fp80) ||
      (digits.starts_with('H') && type->kind == TypeKind::Half))
    return parseBits(digits.substr(1), type);
  if ((digits.starts_with('M') && type->kind == TypeKind::PpcFp128) ||
      (digits.starts_with('L') && type->kind == TypeKind::Fp128)) {
    std::optional<FloatBits> pair = parseBits(digits.substr(1), type);
    return pair ? std::optional(FloatBits{pair->extraBits, pair->bits}) : pair;
  }
  std::optional<WideInt> pattern = parseHexadecimal(digits, 64);
  return pattern ? fromDouble(pattern->bitsAt(0), type) : std::nullopt;
}

/// A decimal number, or a hexadecimal one with an exponent as in C.
template <class Float>
std::optional<Float> parseNumber(std::string_view text) {
  bool isNegative = text.starts_with('-');
  text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
  bool isHexadecimal = text.starts_with("0x");
  text.remove_prefix(isHexadecimal ? 2 : 0);
  Float value{};
  auto [stop, error] =
      std::from_chars(text.data(), text.data() + text.size(), value,
                      isHexadecimal ? std::chars_format::hex : std::chars_format::general);
  if (error != std::errc() || stop != text.data() + text.size() || text.starts_with('-'))
    return {};
  return isNegative ? -value : value;
}

std::optional<FloatBits> parseValue(std::string_view text, const Type *type) {
  if (type->bits > 64 || type->isSoftFloat())
    return parseLongDecimal(text, type);
  if (type->kind == TypeKind::Float) {
    std::optional<float> value = parseNumber<float>(text);
    return value ? std::optional(FloatBits{std::bit_cast<std::uint32_t>(*value)}) : std::nullopt;
  }
  std::optional<double> value = parseNumber<double>(text);
  return value ? std::optional(FloatBits{std::bit_cast<std::uint64_t>(*value)}) : std::nullopt;
}

/// Reads the `(0x1)` after `nan` or `snan`.
WideInt readPayload(Lexer &lexer, const Type *type, unsigned fraction) {
  lexer.expect('(');
  Token payload = lexer.take(TokenKind::Number, "the payload of a NaN");
  std::optional<WideInt> bits =
      payload.text.starts_with("0x") ? parseHexadecimal(payload.text.substr(2), 128) : std::nullopt;
  if (!bits || !(*bits >> fraction).isZero())
    fail(payload.location, "this is not the payload of a NaN of type '{}'", toString(type));
  lexer.expect(')');
  return *bits;
}

FloatBits readSoftSpecialValue(Lexer &lexer, std::string_view text, const Type *type) {
  unsigned fraction = type->softFractionBits(), exponent = type->bits - fraction - 1;
  WideInt value = WideInt(128, lowBits(text[0] == '-' ? exponent + 1 : exponent)) << fraction;
  text.remove_prefix(1);
  if (text == "qnan" || text == "nan")
    value = value | WideInt(128, 1) << (fraction - 1);
  if (text == "nan" || text == "snan")
    value = value | readPayload(lexer, type, fraction);
  return {value.bitsAt(0), value.bitsAt(64)};
}

/// Reads `+inf`, `-qnan`, `+nan(0x1)` or `+snan(0x1)`, whose word has been consumed.
FloatBits readSpecialValue(Lexer &lexer, std::string_view text, const Type *type) {
  if (type->isSoftFloat())
    return readSoftSpecialValue(lexer, text, type);
  std::uint64_t infinity = (text[0] == '-' ? signBit(64) : 0) | DoubleInfinity;
  FloatBits value = fromDouble(infinity, type).value_or(FloatBits{});
  unsigned fraction = type->kind == TypeKind::Float     ? FloatFraction
                      : type->kind == TypeKind::X86Fp80 ? ExtendedFraction
                                                        : DoubleFraction;
  text.remove_prefix(1);
  if (text == "qnan" || text == "nan")
    value.bits |= signBit(fraction);
  if (text == "nan" || text == "snan")
    value.bits |= readPayload(lexer, type, fraction).bitsAt(0);
  return value;
}

} // namespace

FloatBits readFloatLiteral(Lexer &lexer, const Type *type) {
  Token literal = lexer.take(TokenKind::Number, "a floating-point number, such as 1.0");
  std::string_view text = literal.text, word = text.substr(1);
  if (word == "inf" || word == "qnan" || word == "nan" || word == "snan")
    return readSpecialValue(lexer, text, type);

  std::optional<FloatBits> value;
  if (text.starts_with("f0x"))
    value = parseBits(text.substr(3), type);
  else if (text.starts_with("0x") && text.find_first_of(".pP") == text.npos)
    value = parseClassicBits(text.substr(2), type);
  else
    value = parseValue(text, type);
  if (!value)
    fail(literal.location, "this is not a value of type '{}'", toString(type));
  return *value;
}

} // namespace dagwood::ir
