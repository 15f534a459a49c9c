/// \file
/// The `-W` flags mean what clang's do. Those about other kinds of warning are for another tool.
#include "Warnings.h"

namespace dagwood {

void reportWarning(std::string &out, std::string_view text, const Options &options,
                   const Warning &warning) {
  std::string kind(warning.kind);
  bool isShown = true, areAllErrors = false;
  std::optional<bool> isError;
  for (const std::string &flag : options.warningFlags) {
    if (flag == "error" || flag == "no-error")
      areAllErrors = flag == "error";
    if (flag == "error=" + kind || flag == "no-error=" + kind)
      isError = flag.starts_with("error");
    if (flag == kind || flag == "error=" + kind || flag == "no-" + kind || flag == "no-everything")
      isShown = !flag.starts_with("no-");
  }
  if (!isShown)
    return;
  if (isError.value_or(areAllErrors))
    fail(warning.location, "{} [-Werror,-W{}]", warning.message, kind);
  out += renderDiagnostic(options.fileName, text, warning.location, "warning",
                          fmt::format("{} [-W{}]", warning.message, kind));
}

} // namespace dagwood
