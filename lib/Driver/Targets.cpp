/// \file
/// The one place that names the targets.
#include "dagwood/Driver/Targets.h"

#include "dagwood/Target/PowerPC/PowerPC.h"
#include "dagwood/Target/X86/X86.h" // ch08

#include <algorithm>

namespace dagwood {
namespace {

std::vector<Target> makeTargets() {
  std::vector<Target> all;
  all.push_back(ppc::makeTarget());
  all.push_back(x86::makeTarget()); // ch08
  return all;
}

/// Whether \p triple names a system whose objects and calling convention are Linux's.
bool isLinuxLike(std::string_view triple) {
  constexpr std::string_view Others[] = {"windows", "win32", "mingw", "cygwin", "darwin",
                                         "apple",   "aix",   "bsd",   "spe",    "iamcu"};
  return std::ranges::none_of(
      Others, [&](std::string_view other) { return triple.find(other) != std::string_view::npos; });
}

std::string clangCommands() {
  std::string commands;
  for (const Target &target : targets())
    commands += fmt::format("\n  clang --target={} -O2 -S -emit-llvm FILE.c", target.triple);
  return commands;
}

} // namespace

const std::vector<Target> &targets() {
  static const std::vector<Target> all = makeTargets();
  return all;
}

const Target *findTarget(std::string_view name) {
  std::string_view architecture = name.substr(0, name.find('-'));
  for (const Target &target : targets())
    if (name == target.name ||
        (std::ranges::count(target.architectures, architecture) > 0 && isLinuxLike(name)))
      return &target;
  return nullptr;
}

std::string targetNames() {
  std::string names;
  for (const Target &target : targets())
    names += fmt::format("{}{}", names.empty() ? "" : " or ", target.name);
  return names;
}

const Target &chooseTarget(const Target *requested, const ir::ModuleHeader &header) {
  if (header.triple.empty()) {
    if (!requested)
      fail({}, "the module has no target triple; choose a target with -march ({})", targetNames());
    return *requested;
  }
  const Target *stated = findTarget(header.triple);
  if (!stated)
    fail(header.tripleLocation,
         "this IR is for '{}', and Dagwood compiles for 32-bit Linux on {}. Sizes and calling "
         "conventions are already built into IR, so make it again:{}",
         header.triple, targetNames(), clangCommands());
  if (requested && requested != stated)
    fail(header.tripleLocation,
         "this IR is for '{}', but the options ask for {}. Leave the option out, or make the IR "
         "again:\n  clang --target={} -O2 -S -emit-llvm FILE.c",
         header.triple, requested->name, requested->triple);
  return *stated;
}

} // namespace dagwood
