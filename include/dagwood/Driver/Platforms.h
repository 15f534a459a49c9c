/// \file
/// The choice of a machine, by the options or by the module.
#pragma once

#include "dagwood/IR/Pass.h"
#include "dagwood/IR/Reader.h"
#include "dagwood/Target/Platform.h"

namespace dagwood {

std::span<const Platform *const> platforms();

/// The platform that \p name means, as a `-march` name or a triple, or null.
const Platform *findPlatform(std::string_view name);

std::string platformNames();

/// The platform for a module that begins with \p header: \p requested, if that is not null. It
/// fails if the module was made for another machine, and says how to make the right one.
const Platform &choosePlatform(const Platform *requested, const ir::ModuleHeader &header);

/// Has \p context compile for \p platform.
void setTarget(PassContext &context, const Platform &platform);

/// Appends the rules that \p pass finds in tables, for every target.
void addTabledRules(RuleList &rules, const Pass &pass);

} // namespace dagwood
