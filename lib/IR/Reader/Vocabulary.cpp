/// \file
/// The attributes and module flags that Dagwood honours, and the judging of all the others.
#include "Vocabulary.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

// clang-format off
constexpr std::string_view Honoured[] = {
    "returns_twice", "noreturn", "cold", "optsize", "minsize", "no-jump-tables",
    "disable-tail-calls", "target-features", "noimplicitfloat", "NumRegisterParameters",
    "uwtable", "nounwind", "frame-pointer", "stack-protector-buffer-size",
    "stackrealign", "alignstack", "override-stack-alignment", "warn-stack-size", // ch16
    "ssp", "sspstrong", "sspreq", "stack-protector-guard", "stack-protector-guard-reg", // ch16
    "stack-protector-guard-offset", "stack-protector-guard-symbol", // ch16
    "probe-stack", "stack-probe-size", // ch16
    "cf-protection-branch", "cf-protection-return", "nocf_check", // ch16
    "instrument-function-entry", "instrument-function-entry-inlined", // ch16
    "instrument-function-exit", "instrument-function-exit-inlined", "fentry-call", // ch16
    "bss-section", "data-section", "rodata-section", "relro-section", // ch16
    "implicit-section-name", "dontcall-error", "dontcall-warn", "trap-func-name", // ch16
    "PIC Level", "PIE Level", "direct-access-external-data", // ch18
    "Code Model", // ch19
    "strictfp", "naked", // ch20
};
// clang-format on

} // namespace

bool Vocabulary::keeps(const Attribute &attribute, std::string_view role) {
  if (isHint(attribute.name))
    return false;
  if (attribute.name == "target-features")
    judgeFeatures(attribute);
  if (std::ranges::count(Honoured, attribute.name) != 0 || target.knowsWord(attribute))
    return true;
  if (!isRefusable(attribute.name))
    warnOfUnknown(attribute.name, role, attribute.location);
  refuseIfUnsupported(attribute.name, attribute.value, attribute.location);
  return false;
}

void Vocabulary::judgeFeatures(const Attribute &features) {
  for (std::string_view rest = features.value; !rest.empty();) {
    std::string_view feature = takeItem(rest, ',');
    if (feature.empty() || target.knowsWord({feature, {}, features.location}))
      continue;
    if (isRefusable(feature) && AttributeList{{&features, 1}}.hasFeature(feature))
      refuseIfUnsupported(feature, {}, features.location);
    // Dagwood does the opposite of whatever it refuses.
    std::string_view name = feature.substr(1);
    if (!isOptionalFeature(name) && !isRefusable(fmt::format("+{}", name)) &&
        !isRefusable(fmt::format("-{}", name)))
      warnOfUnknown(feature, "target feature", features.location);
  }
}

void Vocabulary::warnOfUnknown(std::string_view name, std::string_view role, SourceLocation where) {
  if (reported.insert(name).second)
    module.warnings.push_back(
        {where, "unknown-attributes",
         fmt::format("the {} '{}' is unknown, and has no effect", role, name)});
}

} // namespace dagwood::ir
