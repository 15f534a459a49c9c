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

} // namespace

const std::vector<Target> &targets() {
  static const std::vector<Target> all = makeTargets();
  return all;
}

const Target &targetFor(const Platform &platform) {
  return *std::ranges::find(targets(), platform.name, &Target::name);
}

} // namespace dagwood
