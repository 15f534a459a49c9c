/// \file
/// Prints the top level of a module. Of its metadata, only the module flags are printed.
#include "../Spelling.h"
#include "Text.h"
#include "dagwood/IR/Printer.h"

#include <set>

namespace dagwood::ir {
namespace {

void printHeader(const Module &module, std::string &out) {
  if (!module.sourceFileName.empty())
    out += fmt::format("source_filename = {}\n", quote(module.sourceFileName));
  out += fmt::format("target datalayout = {}\n", quote(module.layoutText));
  if (!module.triple.empty())
    out += fmt::format("target triple = {}\n", quote(module.triple));
  for (std::string_view rest = module.assembly; !rest.empty();
       rest.remove_prefix(rest.find('\n') + 1))
    out += fmt::format("module asm {}\n", quote(rest.substr(0, rest.find('\n'))));
}

void printStructs(const Module &module, std::string &out) {
  std::map<std::string_view, Type> byName;
  for (const Type *type : module.types.namedStructs())
    byName.emplace(type->name, *type);
  for (auto &[name, body] : byName) {
    body.name = {};
    out += fmt::format("%{} = type {}\n", name, body.isOpaque ? "opaque" : toString(&body));
  }
}

void printComdats(const Module &module, std::string &out) {
  std::set<std::string_view> names;
  for (const Global *variable : module.variables)
    names.insert(variable->comdat);
  for (const auto &function : module.functions)
    names.insert(function->global.comdat);
  names.erase("");
  for (std::string_view name : names)
    out += fmt::format("${} = comdat any\n", spellName(name));
}

void printFlags(const Module &module, std::string &out) {
  std::string list;
  for (std::size_t index = 0; const Attribute &flag : module.flags.items) {
    out += fmt::format("!{} = !{{i32 1, !{}, {}}}\n", index, quote(flag.name),
                       flag.isQuoted ? '!' + quote(flag.value) : fmt::format("i32 {}", flag.value));
    list += fmt::format("{}!{}", list.empty() ? "" : ", ", index++);
  }
  out += fmt::format("!llvm.module.flags = !{{{}}}\n", list);
}

std::string threadText(const Symbol &symbol) {
  if (symbol.threadModel != ThreadModel::GeneralDynamic)
    return fmt::format(" thread_local({})", spelling(symbol.threadModel));
  return symbol.isThreadLocal ? " thread_local" : "";
}

void printVariable(const Global &global, std::string &out) {
  bool isAlias = global.globalKind == GlobalKind::Alias;
  out += fmt::format("@{} ={}{}{} {} {}", global.name, linkageText(global),
                     threadText(global.symbol), global.isUnnamedAddress ? " unnamed_addr" : "",
                     isAlias             ? "alias"
                     : global.isConstant ? "constant"
                                         : "global",
                     toString(global.valueType));
  if (isAlias)
    out += ", " + typedConstantText(*global.initializer);
  else if (global.initializer)
    out += " " + constantText(*global.initializer);
  out += placementText(global, ", ") + attributeText(global.attributes) + "\n";
}

} // namespace

void print(const Module &module, std::string &out) {
  auto endParagraph = [&] { out += out.ends_with("\n\n") ? "" : "\n"; };
  printHeader(module, out);
  endParagraph();
  printStructs(module, out);
  printComdats(module, out);
  endParagraph();
  for (const auto *list : {&module.variables, &module.specialVariables, &module.aliases})
    for (const Global *global : *list)
      printVariable(*global, out);

  std::set<std::string_view> intrinsics;
  for (const auto &function : module.functions) {
    endParagraph();
    print(*function, out);
    if (function->isIntrinsic())
      intrinsics.insert(function->global.name);
  }
  for (const auto &[name, function] : module.addedIntrinsics)
    if (!intrinsics.contains(name)) {
      endParagraph();
      print(*function, out);
    }
  if (!module.flags.items.empty()) {
    endParagraph();
    printFlags(module, out);
  }
}

} // namespace dagwood::ir
