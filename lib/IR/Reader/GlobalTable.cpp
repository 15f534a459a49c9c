/// \file
/// Makes globals, and recognises intrinsics by their names.
#include "GlobalTable.h"

#include "../Spelling.h"

namespace dagwood::ir {
namespace {

constexpr std::string_view IntrinsicPrefix = "llvm.";

/// Whether \p text starts with a mangled type, such as "i32", "p0i8" or "v4f32".
bool startsWithType(std::string_view text) {
  bool isSized =
      text.size() > 1 && std::string_view("ifpva").find(text[0]) != text.npos && isDigit(text[1]);
  return isSized || text.starts_with("ppcf128") || text.starts_with("s_") ||
         text.starts_with("sl_");
}

std::string_view intrinsicNameOf(std::string_view name) {
  if (!name.starts_with(IntrinsicPrefix))
    return {};
  name.remove_prefix(IntrinsicPrefix.size());
  std::size_t dot = name.find('.');
  while (dot != name.npos && !startsWithType(name.substr(dot + 1)))
    dot = name.find('.', dot + 1);
  return name.substr(0, dot);
}

} // namespace

bool isAnnotation(std::string_view name) {
  return name.starts_with("llvm.dbg.") || name == "llvm.experimental.noalias.scope.decl";
}

Global &GlobalTable::use(const Token &name) {
  Global *&global = names[name];
  if (global)
    return *global;
  global = &module.arena.make<Global>(module.types.pointer);
  global->name = name.name(module.arena);
  global->location = name.location;
  global->symbol.name = name.isNumbered
                            ? module.arena.copy(fmt::format("__unnamed_{}", name.number))
                            : name.bytes(module.arena);
  mentioned.push_back(global);
  return *global;
}

Global &GlobalTable::declare(const Token &name) {
  Global &global = use(name);
  if (global.valueType)
    fail(name.location, "@{} is declared twice", global.name);
  global.location = name.location;
  return global;
}

Function &GlobalTable::addFunction(Global &global, const Signature &signature) {
  Function &function = *module.functions.emplace_back(std::make_unique<Function>(module, global));
  function.index = static_cast<std::uint32_t>(module.functions.size() - 1);
  function.signature = signature;
  function.intrinsicName = intrinsicNameOf(global.symbol.name);
  global.globalKind = GlobalKind::Function;
  global.function = &function;
  global.valueType = signature.type;
  return function;
}

void GlobalTable::finish() {
  for (const Global *global : std::exchange(mentioned, {}))
    if (!global->valueType)
      fail(global->location, "@{} is never declared or defined", global->name);
}

} // namespace dagwood::ir
