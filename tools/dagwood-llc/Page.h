/// \file
/// The file that `-explore` writes.
#pragma once

#include "CommandLine.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

namespace dagwood {

/// Refuses to write a page over \p path if that may be a source, as it is in `-explore a.ll b.ll`.
inline void protectUnlessPage(const std::filesystem::path &path) {
  std::error_code missing;
  if (path.extension() == ".html" || path.extension() == ".htm" ||
      !std::filesystem::is_regular_file(path, missing))
    return;
  std::string start;
  if (std::ifstream(path) >> start && !start.starts_with("<!"))
    throw UsageError(fmt::format("-explore: the page would overwrite '{}'; name it as in "
                                 "-explore=FILE.html",
                                 path.string()));
}

} // namespace dagwood
