/// \file
/// The walk that selects a DAG, users first. It uses no stack in proportion to the graph.
#include "dagwood/SelectionDAG/Selector.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Verifier.h"

namespace dagwood {
namespace {

/// An assertion has told the combiner and the patterns all that it knows.
Value dropAssertion(Selector &, Node &assertion) { return assertion.operand(0); }

constexpr Pattern DropAssertion{
    {"drop-assertion", "(assert_zext x) -> x", 0, true}, {Op::AssertZext}, dropAssertion};

/// Whether the emitter deals with \p op itself.
bool needsNoPattern(Op op) {
  switch (op) {
  case Op::EntryToken:
  case Op::TokenFactor:
  case Op::Undef:
  case Op::CopyToReg:
  case Op::CopyFromReg:
  case Op::StackPointer:
    return true;
  default:
    return false;
  }
}

/// Patterns take the types for granted, and would give wrong code for any that no register holds.
void requireLegalType(const Lowering &lowering, const Node &node) {
  if (!node.is(Op::Machine) && node.resultCount() > 0 && node.type().isData() &&
      !lowering.isLegal(node.type()))
    failAt(node,
           fmt::format("cannot select: {} is not legal on this target and nothing legalizes it",
                       node.type().name()));
}

void selectDAG(Selector &selector) { selector.run(); }

RuleList patternsOf(const Target &target) { return target.lowering->patterns.rules(); }

} // namespace

void Selector::run() {
  const std::vector<Node *> &sorted = dag.sortTopologically();
  for (const Node *node : sorted)
    requireLegalType(dag.lowering(), *node);
  std::span pending = dag.storage().copy<Node *>(sorted);
  std::size_t known = dag.nodes().size();
  for (auto next = pending.rbegin(); next != pending.rend(); ++next) {
    select(**next);
    // What that made comes before any older node. The newest goes first, since it is a user.
    while (known < dag.nodes().size()) {
      std::size_t first = std::exchange(known, dag.nodes().size());
      for (std::size_t id = known; id-- > first;)
        select(*dag.nodes()[id]);
    }
  }
}

void Selector::select(Node &node) {
  if (node.isDeleted() || node.is(Op::Machine) ||
      attemptAny(*this, dag.lowering().patterns, node) || needsNoPattern(node.op()))
    return;
  if (node.is(Op::AssertZext) || node.is(Op::AssertSext))
    attempt(*this, DropAssertion, node);
  else
    failAt(node, "cannot select: the target has no pattern for this node");
}

Value Selector::selectAs(Node &node, const InstructionInfo &row, List<Input> inputs, Value glue) {
  if (node.is(Op::Return) && !row.has(Trait::Return))
    failAt(node, "its row lacks Trait::Return, which is what gets it an epilogue");
  bool isChained = node.operandCount() > 0 && node.chain().type() == Chain;
  Node &instruction = dag.machine(row, inputs,
                                  {.chain = isChained ? node.chain() : Value(),
                                   .glue = node.glueOperand() ? node.glueOperand() : glue,
                                   .givesGlue = static_cast<bool>(node.resultOfType(Glue)),
                                   .isVolatile = node.isVolatile(),
                                   .isInvariant = node.access().isInvariant});
  for (unsigned result = 0; result < node.resultCount(); ++result) {
    if (!node.type(result).isData())
      replace(node.result(result), instruction.resultOfType(node.type(result)));
    else if (result < row.defCount)
      replace(node.result(result), instruction.result(result));
  }
  return node;
}

const Form SelectedDAG{Form::Scope::Block, prints<printDAG>, runs<verifyAcyclic>};

extern const Pass SelectPass{
    "select", SelectedDAG, runs<selectDAG>, {&DropAssertion.rule}, patternsOf};

} // namespace dagwood
