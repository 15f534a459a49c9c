/// \file
/// Makes an inspector for each option that asks for one.
#include "dagwood/Driver/Inspector.h"

#include "dagwood/Driver/Exploring.h"

namespace dagwood {

Inspectors makeInspectors([[maybe_unused]] std::string_view text,
                          [[maybe_unused]] const Options &options) {
  Inspectors inspectors;
  if (options.explore)
    inspectors.push_back(makeExplorer(text, options));
  return inspectors;
}

} // namespace dagwood
