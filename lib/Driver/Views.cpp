/// \file
/// Draws DAGs between passes. A flag names the pass that is about to receive the DAG.
#include "dagwood/Driver/Inspector.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/Inspect/Graphviz.h"
#include "dagwood/SelectionDAG/Printer.h"

#include <algorithm>

namespace dagwood {
namespace {

/// \p name with nothing in it that a file system or a shell would read specially. Different names
/// give different results, unless they are very long; then \p number tells them apart.
std::string fileNamePart(std::string_view name, unsigned number) {
  constexpr std::size_t Longest = 80;
  std::string part;
  for (char letter : name) {
    auto byte = static_cast<unsigned char>(letter);
    bool isPlain = std::isalnum(byte) || letter == '_' || (letter == '.' && !part.empty());
    part += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return part.size() <= Longest ? part : fmt::format("{}+{}", part.substr(0, Longest), number);
}

class DAGViews : public Inspector {
  void afterPass(PassContext &context, const Pass &finished) override {
    if (finished.form.scope != Form::Scope::Block || !passesViewFilter(context))
      return;
    Pipeline later(std::ranges::find(passes(), &finished) + 1, passes().end());
    const auto &dag = context.get<SelectionDAG>();
    for (const std::string &stage : context.options.viewBefore) {
      if (later.empty() || later.front()->name != stage)
        continue;
      std::string title = fmt::format("{} before {}", describeBlock(dag), stage);
      context.result.attachments.push_back({viewFileName(context, stage), drawDAG(dag, title)});
    }
  }
};

} // namespace

bool passesViewFilter(const PassContext &context) {
  std::string_view filter = context.options.viewFilter, name = context.function->global.symbol.name;
  if (filter.empty() || filter == name)
    return true;
  if (!filter.starts_with(name) || filter[name.size()] != ':')
    return false;
  return !context.block || filter.substr(name.size() + 1) == ir::labelOf(*context.block);
}

std::string viewFileName(const PassContext &context, std::string_view kind) {
  const ir::Function &function = *context.function;
  std::string name = fileNamePart(function.global.symbol.name, function.index);
  if (context.block)
    name += "-" + fileNamePart(ir::labelOf(*context.block), context.block->id);
  return fmt::format("{}-{}.dot", name, kind);
}

void attachDAGViews(PassContext &context) {
  if (!context.options.viewBefore.empty())
    attach<DAGViews>(context);
}

} // namespace dagwood
