/// \file
/// What must hold of any text at all, for the mutation test and the fuzzer.
#pragma once

#include "dagwood/IR/Module.h"
#include "dagwood/IR/Pass.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/IR/Reader.h"
#include "dagwood/IR/Verifier.h"

namespace dagwood::ir {

extern const Pass RemoveUnreachablePass, ScalarizePass, WideIntegersPass, LowerSwitchesPass,
    DeadPhiWebsPass;

/// Reads and verifies \p text, for 32-bit pointers.
inline std::unique_ptr<Module> readVerified(std::string_view text) {
  auto module = readModule(text, [](const ModuleHeader &) { return std::string_view("p:32:32"); });
  verify(*module);
  return module;
}

/// False if \p text is refused. Otherwise the IR passes must leave it valid, and it must print as
/// text that reads again. A CompileError that escapes from here is therefore a bug.
inline bool exercise(std::string_view text) {
  RulePolicy policy;
  Options options;
  std::unique_ptr<Module> module;
  try {
    module = readVerified(text);
    PassContext context(text, *module, options, policy);
    for (const auto &function : module->functions) {
      context.function = function.get();
      if (!function->isDeclaration())
        for (const Pass *pass : {&RemoveUnreachablePass, &ScalarizePass, &WideIntegersPass,
                                 &LowerSwitchesPass, &DeadPhiWebsPass})
          pass->run(context);
    }
  } catch (const CompileError &) {
    return false;
  }
  verify(*module);
  std::string printed;
  print(*module, printed);
  readVerified(printed);
  return true;
}

} // namespace dagwood::ir
