/// \file
/// The table of passes. Running, timing, printing and verifying all hang off it.
#pragma once

#include "dagwood/Support/Rule.h"

#include <span>

namespace dagwood {

struct PassContext;
struct Platform;
namespace ir {
class Module;
}

/// A state that the code can be in between two passes.
struct Form {
  /// How much of the program a pass that leaves this form sees at once.
  enum class Scope : std::uint8_t {
    Module,   ///< IR, which is worth printing only as a whole module.
    Block,    ///< Neighbouring passes of this scope all run on one block before the next begins.
    Function, ///< Machine code.
  };

  Scope scope;                                 ///< What its passes see.
  void (*print)(PassContext &, std::string &); ///< Appends the code as text.
  void (*verify)(PassContext &);               ///< Fails if the code is not well formed.
  /// If not null, appends what goes before the functions when this form is the output.
  void (*printStart)(std::string &, const ir::Module &, const Platform &) = nullptr;
  /// The same for what goes after them.
  void (*printEnd)(std::string &, const ir::Module &, const Platform &) = nullptr;
};

/// One row of the table.
struct Pass {
  std::string_view name;         ///< As `-print-after` and `-stop-after` spell it.
  const Form &form;              ///< What it leaves behind.
  void (*run)(PassContext &);    ///< The pass itself.
  RuleList (*rules)() = nullptr; ///< The rules that it can fire.
};

/// Every pass, in the order in which they run.
std::span<const Pass> passes();

/// The pass called \p name, or null.
const Pass *findPass(std::string_view name);

/// A rule, and the first pass that can fire it.
struct ListedRule {
  const Rule *rule; ///< The rule.
  const Pass *pass; ///< Where it fires.
};

/// Every rule of every pass, each name once.
std::vector<ListedRule> listRules();

} // namespace dagwood
