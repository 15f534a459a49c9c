/// \file
/// The target features and module flags that clang writes only for RISC-V.
#include "dagwood/Target/RISCV/Platform.h"

#include "dagwood/IR/Attributes.h"
#include "dagwood/Support/Diagnostic.h"

#include <algorithm>

namespace dagwood::riscv {
namespace {

/// An extension's name is one letter, or starts with one of these. Allowing one obliges nobody.
constexpr std::string_view ExtensionPrefixes[] = {"z",  "x",  "sh", "sm",
                                                  "ss", "su", "sv", "experimental-"};

bool isExtension(std::string_view name) {
  return name.size() == 1 || std::ranges::any_of(ExtensionPrefixes, [&](std::string_view prefix) {
           return name.starts_with(prefix);
         });
}

} // namespace

bool knowsWord(const ir::Attribute &word) {
  auto [name, value, location, isQuoted] = word;
  if (name == "-m" || name == "-d" || name == "+e" || (name == "target-abi" && value != "lp64d"))
    fail(location, "this target needs the extensions M and D, and floats passed in registers; "
                   "compile with -march=rv64imfd -mabi=lp64d");
  if (name.starts_with('+') || name.starts_with('-'))
    return isExtension(name.substr(1)) || name.substr(1) == "relax";
  return name == "target-abi" || name == "riscv-isa" || name == "SmallDataLimit";
}

} // namespace dagwood::riscv
