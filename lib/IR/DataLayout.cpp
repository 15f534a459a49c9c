/// \file
/// Reads a data layout string, such as "E-m:e-p:32:32-i64:64-n32".
#include "dagwood/IR/DataLayout.h"

#include "dagwood/IR/Limits.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <vector>

namespace dagwood::ir {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

/// One specification, such as "i64:32:64": a letter, then numbers between colons.
class Specification {
public:
  Specification(std::string_view text, SourceLocation where)
      : text(text), fields(split(text.substr(1), ':')), where(where) {}

  /// Field \p index. An empty one reads as 0.
  unsigned number(std::size_t index) const {
    if (index >= fields.size())
      refuse();
    unsigned value = 0;
    const char *end = fields[index].data() + fields[index].size();
    auto [stop, error] = std::from_chars(fields[index].data(), end, value);
    if (stop != end || error == std::errc::result_out_of_range)
      refuse();
    return value;
  }

  /// The required alignment in field \p index, and the preferred one that may follow.
  DataLayout::Alignment alignment(std::size_t index) const {
    std::uint32_t required = bytes(index);
    return {required, index + 1 < fields.size() ? std::max(required, bytes(index + 1)) : required};
  }

private:
  std::uint32_t bytes(std::size_t index) const {
    unsigned bits = std::max(number(index), 8U);
    if (!std::has_single_bit(bits) || bits / 8 > MaxAlignment)
      refuse();
    return bits / 8;
  }

  [[noreturn]] void refuse() const { fail(where, "malformed '{}' in the data layout", text); }

  std::string_view text;
  std::vector<std::string_view> fields;
  SourceLocation where;
};

DataLayout::Alignment naturalAlignment(unsigned bits) {
  std::uint32_t bytes = std::bit_ceil((bits + 7) / 8);
  return {bytes, bytes};
}

} // namespace

DataLayout::DataLayout() : integers{{8, {1, 1}}, {16, {2, 2}}, {32, {4, 4}}, {64, {4, 8}}} {}

DataLayout DataLayout::parse(std::string_view text, SourceLocation where) {
  DataLayout layout;
  for (std::string_view specification : split(text, '-'))
    if (!specification.empty())
      layout.apply(specification, where);
  return layout;
}

void DataLayout::apply(std::string_view text, SourceLocation where) {
  Specification specification(text, where);
  switch (text.front()) {
  case 'E':
  case 'e':
    isBigEndian = text.front() == 'E';
    break;
  case 'p':
    if (specification.number(0) != 0) // Another address space, which no accepted type is in.
      break;
    pointerBits = specification.number(1);
    if (pointerBits != 32 && pointerBits != 64)
      fail(where, "the data layout has {}-bit pointers, and they must have 32 or 64 bits",
           pointerBits);
    pointer = specification.alignment(2);
    break;
  case 'i':
    integers[specification.number(0)] = specification.alignment(1);
    break;
  case 'f':
    floats[specification.number(0)] = specification.alignment(1);
    break;
  case 'v':
    vectors[specification.number(0)] = specification.alignment(1);
    break;
  case 'a':
    aggregate = specification.alignment(1);
    break;
  default: // The rest describe the target, not the layout of values.
    break;
  }
}

DataLayout::Alignment DataLayout::ofInteger(unsigned bits) const {
  auto atLeastAsWide = integers.lower_bound(bits);
  return atLeastAsWide == integers.end() ? integers.rbegin()->second : atLeastAsWide->second;
}

DataLayout::Alignment DataLayout::ofFloat(unsigned bits) const {
  return floats.contains(bits) ? floats.at(bits) : naturalAlignment(bits);
}

DataLayout::Alignment DataLayout::ofVector(unsigned bits) const {
  return vectors.contains(bits) ? vectors.at(bits) : naturalAlignment(bits);
}

} // namespace dagwood::ir
