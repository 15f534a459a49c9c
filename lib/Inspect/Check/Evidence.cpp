/// \file
/// Lays a counterexample beside the nodes, so that it can be followed line by line.
#include "Evidence.h"

#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/Support/WideInt.h"

#include <fmt/core.h>

#include <algorithm>

namespace dagwood::check {
namespace {

/// \p value, which the solver wrote in binary, hexadecimal or decimal, in hexadecimal.
std::string inHexadecimal(std::string_view value, unsigned bits) {
  WideInt number(bits, 0);
  if (value.starts_with("#b"))
    for (char digit : value.substr(2))
      number = number << 1 | WideInt(bits, digit == '1' ? 1 : 0);
  else if (value.starts_with("#x"))
    number = WideInt::parse(bits, value.substr(2), 16);
  else
    number = WideInt::parse(bits, value);
  std::string text = "0x";
  for (unsigned digit = (bits + 3) / 4; digit-- > 0;)
    text += fmt::format("{:x}", number.bitsAt(4 * digit) & 15);
  return text;
}

/// A claim's terms, as one counterexample has them.
struct Solution {
  const Claim &claim;
  std::span<const std::string> values;

  std::string valueOf(unsigned index) const {
    return inHexadecimal(values[index], claim.formula.expressions[index].bits);
  }

  std::string resultsOf(Node &node) const {
    std::string text;
    for (unsigned result = 0; result < node.resultCount(); ++result)
      if (Term term = claim.find(node.result(result)))
        text += (text.empty() ? "" : ", ") + valueOf(term.index);
    return text;
  }

  std::string describeInputs() const {
    std::string text;
    for (Value input : claim.inputs)
      text += fmt::format("    {} = {}\n", describeValue(input), valueOf(claim.find(input).index));
    std::map<std::uint64_t, std::map<std::string, std::string>> memories;
    const std::vector<Expression> &expressions = claim.formula.expressions;
    for (unsigned index = 0; index < expressions.size(); ++index)
      if (const Expression &read = expressions[index]; read.kind == Expression::Kind::Read)
        memories[read.number][valueOf(read.operands[0])] = valueOf(index);
    for (const auto &[number, bytes] : memories)
      for (const auto &[address, byte] : bytes)
        text += fmt::format("    memory{}[{}] = {}\n",
                            memories.size() > 1 ? std::to_string(number) : "", address, byte);
    return text.empty() ? text : "  given:\n" + text;
  }

  std::string describeFaults() const {
    std::string text;
    for (std::size_t index = 0; index < claim.faults.size(); ++index) {
      if (values[claim.formula.goals[index].index] == "true")
        continue;
      const Fault &fault = claim.faults[index];
      text += fmt::format("  wrong: {} {}", describeValue(fault.subject), fault.problem);
      if (fault.address)
        text += " at " + valueOf(fault.address.index);
      if (fault.before)
        text += fmt::format(": {} before, {} after", valueOf(fault.before.index),
                            valueOf(fault.after.index));
      text += '\n';
    }
    return text;
  }
};

std::string listNodes(const SelectionDAG &dag, std::span<Node *const> nodes,
                      const Solution *solution) {
  std::string text;
  for (Node *node : nodes) {
    std::string line = describeNode(*node, &dag.target());
    std::string results = solution ? solution->resultsOf(*node) : "";
    text += results.empty() ? fmt::format("    {}\n", line)
                            : fmt::format("    {:46} ; {}\n", line, results);
  }
  return text;
}

std::string describeRewrite(const SelectionDAG &dag, const Slice &slice, const Solution *solution) {
  std::vector<Node *> before = slice.oldSide(), after = slice.newSide();
  std::erase_if(after, [&](Node *node) { return std::ranges::count(before, node) > 0; });
  std::string text = fmt::format("  before:\n{}  after:\n{}", listNodes(dag, before, solution),
                                 listNodes(dag, after, solution));
  for (const Replacement &each : slice.firing.replacements)
    text += fmt::format("    {} -> {}\n", describeValue(each.before),
                        each.after ? describeValue(each.after) : "unused");
  return text;
}

} // namespace

std::string describeGraphFault(const SelectionDAG &dag, const Slice &slice,
                               std::string_view fault) {
  return fmt::format("{}  wrong: {}\n", describeRewrite(dag, slice, nullptr), fault);
}

std::string describeCounterexample(const SelectionDAG &dag, const Slice &slice, const Claim &claim,
                                   std::span<const std::string> values) {
  Solution solution{claim, values};
  return solution.describeInputs() + describeRewrite(dag, slice, &solution) +
         solution.describeFaults();
}

} // namespace dagwood::check
