/// \file
/// The progress line of `-explore`.
#pragma once

#include <fmt/core.h>
#include <unistd.h>

namespace dagwood {

/// Says how far the layout has come, if there is enough of it to keep someone waiting.
class ProgressLine {
public:
  /// Hears that \p done of \p total pictures are laid out.
  void operator()(std::size_t done, std::size_t total) {
    if (total < ManyPictures)
      return;
    if (done == 0)
      fmt::print(stderr, "dagwood-llc: note: this module is large; "
                         "-filter-view-dags=FUNCTION[:BLOCK] explores less of it\n");
    // A terminal shows one line that changes. A log gets a line for each tenth.
    if (!isTerminal && done * 10 / total < nextTenth)
      return;
    nextTenth = done * 10 / total + 1;
    fmt::print(stderr, "laid out {} of {} pictures{}", done, total,
               isTerminal && done < total ? '\r' : '\n');
  }

private:
  static constexpr std::size_t ManyPictures = 300;

  bool isTerminal = isatty(STDERR_FILENO) != 0;
  std::size_t nextTenth = 0;
};

} // namespace dagwood
