/// \file
/// Works out which machine a module is for.
#include "dagwood/Driver/Platforms.h"

#include "dagwood/Target/PowerPC/Platform.h"
#include "dagwood/Target/X86/Platform.h" // ch08

#include <algorithm>

namespace dagwood {
namespace {

constexpr const Platform *Platforms[] = {
    &ppc::Linux,
    &x86::Linux, // ch08
};

/// Whether \p triple names a system whose objects and calling convention are Linux's.
bool isLinuxLike(std::string_view triple) {
  constexpr std::string_view Others[] = {"windows", "win32", "mingw", "cygwin", "darwin",
                                         "apple",   "aix",   "bsd",   "spe",    "iamcu"};
  return std::ranges::none_of(
      Others, [&](std::string_view other) { return triple.find(other) != std::string_view::npos; });
}

std::string clangCommands() {
  std::string commands;
  for (const Platform *platform : Platforms)
    commands += fmt::format("\n  clang --target={} -O2 -S -emit-llvm FILE.c", platform->triple);
  return commands;
}

} // namespace

const Platform *findPlatform(std::string_view name) {
  std::string_view architecture = name.substr(0, name.find('-'));
  for (const Platform *platform : Platforms)
    if (name == platform->name ||
        (std::ranges::count(platform->architectures, architecture) > 0 && isLinuxLike(name)))
      return platform;
  return nullptr;
}

std::string platformNames() {
  std::string names;
  for (const Platform *platform : Platforms)
    names += fmt::format("{}{}", names.empty() ? "" : " or ", platform->name);
  return names;
}

const Platform &choosePlatform(const Platform *requested, const ir::ModuleHeader &header) {
  if (header.triple.empty()) {
    if (!requested)
      fail({}, "the module has no target triple; choose a target with -march ({})",
           platformNames());
    return *requested;
  }
  const Platform *stated = findPlatform(header.triple);
  if (!stated)
    fail(header.tripleLocation,
         "this IR is for '{}', and Dagwood compiles for 32-bit Linux on {}. Sizes and calling "
         "conventions are already built into IR, so make it again:{}",
         header.triple, platformNames(), clangCommands());
  if (requested && requested != stated)
    fail(header.tripleLocation,
         "this IR is for '{}', but the options ask for {}. Leave the option out, or make the IR "
         "again:\n  clang --target={} -O2 -S -emit-llvm FILE.c",
         header.triple, requested->name, requested->triple);
  return *stated;
}

} // namespace dagwood
