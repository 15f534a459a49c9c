/// \file
/// The rules for variables, aliases and the headers of functions.
#include "Checks.h"

#include <tsl/robin_map.h>

namespace dagwood::ir {
namespace {

using namespace std::string_view_literals;

void checkLinkage(const Global &global) {
  Linkage linkage = global.linkage;
  bool isForDeclarations =
      linkage == Linkage::ExternWeak || linkage == Linkage::AvailableExternally;
  bool isAllowed = linkage == Linkage::External || isForDeclarations == global.isDeclaration();
  if (!isAllowed || linkage == Linkage::Appending ||
      (linkage == Linkage::Common && global.globalKind != GlobalKind::Variable))
    fail(global.location, "this {} cannot have '{}' linkage",
         global.isDeclaration() ? "declaration" : "definition", spelling(linkage));
  if (linkage == Linkage::Common &&
      (!isZero(*global.initializer) || global.isConstant || !global.comdat.empty()))
    fail(global.location,
         "a 'common' variable starts as zero, and is neither constant nor in a comdat");
  if (global.isLocal() && global.visibility != Visibility::Default)
    fail(global.location, "a name with '{}' linkage cannot be '{}'", spelling(linkage),
         spelling(global.visibility));
  if (global.isDeclaration() && !global.comdat.empty())
    fail(global.location, "a declaration cannot be in a comdat");
}

void checkNames(const Global &global) {
  if (global.symbol.name.empty())
    fail(global.location, "this name is empty");
  for (std::string_view name : {global.symbol.name, global.section, global.comdat})
    if (name.find_first_of("\0\n\r"sv) != name.npos)
      fail(global.location,
           "the assembler cannot take a name with a zero byte or a line break in it");
}

/// The recursion is bounded by MaxNesting.
void checkInitializer(const Global &variable, const Value &constant) {
  if (constant.is<ConstantExpression>() && !fold(constant))
    fail(variable.location,
         "the initializer of @{} has an expression that the linker cannot work out: "
         "it must be an address plus a number, or the difference of two addresses",
         variable.name);
  if (const auto *aggregate = constant.as<ConstantAggregate>()) {
    for (const Value *member : aggregate->members)
      checkInitializer(variable, *member);
  }
}

void checkHeader(const Function &function) {
  const Signature &signature = function.signature;
  SourceLocation where = function.global.location;
  checkParameter(signature.type->result(), signature.result, where);
  for (std::size_t index = 0; index < signature.type->count; ++index)
    checkParameter(signature.type->parameters()[index], signature.parameters[index], where);
  if (function.isDeclaration())
    return;

  if (function.isIntrinsic())
    fail(where, "names that start with 'llvm.' belong to intrinsics, which cannot be defined");
  if (!signature.type->result()->isVoid())
    checkValueType(signature.type->result(), where);
  for (const Type *parameter : signature.type->parameters())
    checkValueType(parameter, where);
}

/// Checks that every chain of aliases ends at a definition. Each alias is followed only once.
void checkAliases(const Module &module) {
  struct Link {
    const Symbol *target;
    const Global *reachedFrom = nullptr;
  };
  tsl::robin_map<std::string_view, Link> links;
  for (const Global *alias : module.aliases) {
    std::optional<LinkTimeValue> target = fold(*alias->initializer);
    if (!alias->initializer->type->isPointer() || !target || !target->symbol ||
        target->subtracted || !target->symbol->isDefinedHere)
      fail(alias->location, "the alias @{} must stand for an address that this module defines",
           alias->name);
    links[alias->symbol.name] = {target->symbol};
  }
  for (const Global *alias : module.aliases) {
    auto link = links.find(alias->symbol.name);
    for (; link != links.end() && !link->second.reachedFrom;
         link = links.find(link->second.target->name))
      link.value().reachedFrom = alias;
    if (link != links.end() && link->second.reachedFrom == alias)
      fail(alias->location, "the alias @{} leads to a cycle of aliases", alias->name);
  }
}

} // namespace

void checkGlobals(const Module &module) {
  tsl::robin_map<std::string_view, const Global *> definitions;
  auto check = [&](const Global &global) {
    checkLinkage(global);
    checkNames(global);
    if (global.isDeclaration())
      return;
    if (auto [earlier, isNew] = definitions.emplace(global.symbol.name, &global); !isNew)
      fail(global.location, "@{} and @{} define the same symbol", earlier->second->name,
           global.name);
  };

  for (const Global *variable : module.variables) {
    check(*variable);
    if (variable->initializer)
      checkInitializer(*variable, *variable->initializer);
  }
  for (const Global *alias : module.aliases)
    check(*alias);
  for (const auto &function : module.functions) {
    check(function->global);
    checkHeader(*function);
  }
  checkAliases(module);
}

} // namespace dagwood::ir
