/// \file
/// C++17's std::from_chars for floats, which Emscripten's C++ library does not have yet.
///
/// strtod rounds as correctly, and a page has no locale to change its decimal point.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace std {

template <floating_point Float>
from_chars_result from_chars(const char *first, const char *last, Float &value,
                             chars_format format = chars_format::general) {
  string prefix = format == chars_format::hex ? "0x" : "", text = prefix + string(first, last);
  char *end = nullptr;
  errno = 0;
  Float read = is_same_v<Float, float> ? strtof(text.c_str(), &end) : strtod(text.c_str(), &end);
  ptrdiff_t length = end - text.c_str() - ssize(prefix);
  if (length <= 0 || *first == '+')
    return {first, errc::invalid_argument};
  // strtod also calls a subnormal result out of range.
  if (errno == ERANGE && (read == 0 || isinf(read)))
    return {first + length, errc::result_out_of_range};
  value = read;
  return {first + length, errc()};
}

} // namespace std
