/// \file
/// Makes the table from Passes.def, which it reads twice: to declare the passes, then to list them.
#include "dagwood/Driver/Passes.h"

#include "dagwood/Driver/Platforms.h"

namespace dagwood {

// clang-format off
#define PASS(Name) extern const Pass Name;
#define IR_PASS(Name) namespace ir { PASS(Name) }
#include "Passes.def"
#undef PASS
#undef IR_PASS
// clang-format on

constexpr const Pass *Table[] = {
#define PASS(Name) &Name,
#define IR_PASS(Name) &ir::Name,
#include "Passes.def"
};

Pipeline passes() { return Table; }

std::vector<ListedRule> listRules() {
  std::vector<ListedRule> all;
  std::set<std::string_view> names;
  for (const Pass *pass : Table) {
    RuleList rules = pass->rules;
    addTabledRules(rules, *pass);
    for (const Rule *rule : rules)
      if (names.insert(rule->name).second)
        all.push_back({rule, pass});
  }
  return all;
}

} // namespace dagwood
