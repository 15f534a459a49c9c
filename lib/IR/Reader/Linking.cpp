/// \file
/// Works out what the linker is to be told about each global, once the whole module is read.
#include "ModuleReader.h"

namespace dagwood::ir {
namespace {

/// A leading byte 1 asks for the name exactly as it is.
std::string_view linkerName(Arena &arena, std::string_view name, bool isPrivate) {
  if (name.starts_with('\1'))
    return name.substr(1);
  return isPrivate ? arena.copy(fmt::format(".L{}", name)) : name;
}

std::uint32_t alignmentOf(const Global &global) {
  if (global.alignment != 0)
    return global.alignment;
  if (global.globalKind != GlobalKind::Variable)
    return 1;
  // More than the ABI's alignment is safe only if this definition is sure to be the one in use.
  bool isFinal = !global.isDeclaration() && !global.isWeak() && global.linkage != Linkage::Common;
  return isFinal && global.section.empty() ? global.valueType->preferredAlignment
                                           : global.valueType->alignment;
}

void finishGlobal(Module &module, Global &global) {
  if (global.linkage == Linkage::AvailableExternally && global.globalKind != GlobalKind::Alias) {
    global.symbol.isDefinedHere = false;
    global.initializer = nullptr;
    global.comdat = {};
    if (global.function)
      global.function->blocks.clear();
  }
  global.symbol.name =
      linkerName(module.arena, global.symbol.name, global.linkage == Linkage::Private);
  global.comdat = linkerName(module.arena, global.comdat, false);
  global.symbol.alignment = alignmentOf(global);
  global.symbol.isReadOnly = global.isConstant;
}

std::span<Value *> entriesOf(const Global &list) {
  auto *entries = list.initializer ? list.initializer->as<ConstantAggregate>() : nullptr;
  return entries ? entries->members : std::span<Value *>();
}

/// With typed pointers, a list names an array by the address of its first element.
Global *globalNamedBy(Value *entry) {
  while (auto *expression = entry->as<ConstantExpression>())
    entry = expression->operands[0];
  return entry->as<Global>();
}

/// Each entry is `{ i32 priority, ptr function, ptr subject }`.
void collectInitializers(const Global &list, std::vector<Initializer> &initializers) {
  for (const Value *entry : entriesOf(list)) {
    const auto *fields = entry->as<ConstantAggregate>();
    if (isZero(*entry))
      continue;
    if (!fields || fields->members.size() < 2 || !fields->members[0]->is<ConstantInt>() ||
        !(fields->members[1]->is<Global>() || isZero(*fields->members[1])))
      fail(list.location, "each entry of @{} must be a priority and a function", list.name);
    std::uint64_t priority = fields->members[0]->cast<ConstantInt>().bits;
    const Global *subject =
        fields->members.size() > 2 ? globalNamedBy(fields->members[2]) : nullptr;
    // The module that defines the subject sets it up.
    const auto *function = fields->members[1]->as<Global>();
    if (function && !(subject && subject->isDeclaration()))
      initializers.push_back({static_cast<std::uint32_t>(priority), &function->symbol, subject});
  }
}

void markRetained(const Global &list) {
  for (Value *entry : entriesOf(list))
    if (Global *global = globalNamedBy(entry))
      global->isRetained = true;
}

} // namespace

void finishGlobals(Module &module) {
  for (Global *variable : module.variables)
    finishGlobal(module, *variable);
  for (Global *alias : module.aliases)
    finishGlobal(module, *alias);
  for (const auto &function : module.functions)
    finishGlobal(module, function->global);

  for (const Global *list : module.specialVariables) {
    if (list->name == "llvm.global_ctors")
      collectInitializers(*list, module.constructors);
    else if (list->name == "llvm.global_dtors")
      collectInitializers(*list, module.destructors);
    else if (list->name == "llvm.used")
      markRetained(*list);
    else if (list->name != "llvm.compiler.used" && list->section != "llvm.metadata")
      fail(list->location, "@{} is not supported: names that begin with 'llvm.' are reserved",
           list->name);
  }
}

} // namespace dagwood::ir
