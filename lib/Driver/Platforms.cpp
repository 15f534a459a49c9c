/// \file
/// The one place that names the targets. It works out which machine a module is for.
#include "dagwood/Driver/Platforms.h"

#include "dagwood/IR/Attributes.h"
#include "dagwood/Target/PowerPC/Platform.h"
#include "dagwood/Target/X86/Platform.h"
#include "dagwood/Target/X86/Platform64.h"

#include <algorithm>

namespace dagwood {
namespace {

constexpr const Platform *Platforms[] = {
    &ppc::Linux,
    &x86::Linux,   // ch08
    &x86::Linux64, // ch19
};

/// Whether \p system, the part of a triple after its architecture, has Linux's objects and calling
/// convention. Any vendor may come before "linux".
bool isLinuxLike(std::string_view system) {
  constexpr std::string_view Words[] = {"linux", "gnu",     "gnut64", "musl", "uclibc", "android",
                                        "pc",    "unknown", "none",   "elf",  "eabi",   ""};
  if (std::size_t start = system.find("-linux"); start != std::string_view::npos)
    system.remove_prefix(start);
  while (!system.empty())
    if (std::ranges::count(Words, ir::takeItem(system, '-')) == 0)
      return false;
  return true;
}

/// Whether \p triple names no machine, as "unknown-unknown-unknown" does.
bool saysNothing(std::string_view triple) {
  while (!triple.empty())
    if (ir::takeItem(triple, '-') != "unknown")
      return false;
  return true;
}

std::string clangCommands() {
  std::string commands;
  for (const Platform *platform : Platforms)
    commands += fmt::format("\n  clang --target={} -O2 -S -emit-llvm FILE.c", platform->triple);
  return commands;
}

} // namespace

std::span<const Platform *const> platforms() { return Platforms; }

const Platform *findPlatform(std::string_view name) {
  std::string_view system = name, architecture = ir::takeItem(system, '-');
  for (const Platform *platform : Platforms)
    if (name == platform->name ||
        (std::ranges::count(platform->architectures, architecture) > 0 && isLinuxLike(system)))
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
  if (saysNothing(header.triple)) {
    if (!requested)
      fail({}, "the module has no target triple; choose a target with -march ({})",
           platformNames());
    return *requested;
  }
  const Platform *stated = findPlatform(header.triple);
  if (!stated)
    fail(header.tripleLocation,
         "this IR is for '{}', and Dagwood compiles for Linux on {}. Sizes and calling "
         "conventions are already built into IR, so make it again:{}",
         header.triple, platformNames(), clangCommands());
  if (requested && requested != stated)
    fail(header.tripleLocation,
         "this IR is for '{}', but the target is {}. Choose the target {}, or make the IR "
         "again:\n  clang --target={} -O2 -S -emit-llvm FILE.c",
         header.triple, requested->name, stated->name, requested->triple);
  return *stated;
}

} // namespace dagwood
