/// \file
/// The verdict on each attribute, target feature and module flag. None is skipped in silence: it is
/// honoured, or is a harmless hint, or is refused by name, or else gets a warning.
#pragma once

#include "dagwood/IR/Module.h"
#include "dagwood/IR/Reader.h"

#include <set>

namespace dagwood::ir {

class Vocabulary {
public:
  Vocabulary(Module &module, const TargetChooser &target) : module(module), target(target) {}

  /// Whether a pass acts on \p attribute, which a message would call a \p role.
  bool keeps(const Attribute &attribute, std::string_view role = "attribute");
  /// Warns that nobody has heard of the \p role called \p name, unless that has been said.
  void warnOfUnknown(std::string_view name, std::string_view role, SourceLocation where);

private:
  void judgeFeatures(const Attribute &features);

  Module &module;
  const TargetChooser &target;
  std::set<std::string_view> reported;
};

/// Whether the attribute or module flag \p name can be ignored without changing what a program
/// does.
bool isHint(std::string_view name);

/// Whether \p name, without its sign, is a target feature that only permits or tunes.
bool isOptionalFeature(std::string_view name);

/// Whether \p name is refused, at least with some values.
bool isRefusable(std::string_view name);

/// Fails, with the way out, if \p name with \p value asks for something that Dagwood cannot do.
void refuseIfUnsupported(std::string_view name, std::string_view value, SourceLocation where);

} // namespace dagwood::ir
