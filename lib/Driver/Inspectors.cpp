/// \file
/// Makes an inspector for each option that asks for one.
#include "dagwood/Driver/Inspector.h"

namespace dagwood {

Inspectors makeInspectors([[maybe_unused]] std::string_view text,
                          [[maybe_unused]] const Options &options) {
  Inspectors inspectors;
  return inspectors;
}

} // namespace dagwood
