/// \file
/// The list of targets, and the choice among them.
#pragma once

#include "dagwood/IR/Reader.h"
#include "dagwood/Target/Target.h"

namespace dagwood {

/// Every target.
const std::vector<Target> &targets();

/// The target that \p name means, as a `-march` name or a triple, or null.
const Target *findTarget(std::string_view name);

/// The targets' names, for a message.
std::string targetNames();

/// The target for a module that begins with \p header: \p requested, if that is not null. It fails
/// if the module was made for another machine, and says how to make the right one.
const Target &chooseTarget(const Target *requested, const ir::ModuleHeader &header);

} // namespace dagwood
