/// \file
/// The walk that legalizes a DAG, and the choice of step for each node.
///
/// A node is marked once it is legal, or is the memo of a promoted or expanded value. Whatever a
/// step creates is unmarked, so it is legalized in its turn: on a 32-bit target, an i128
/// becomes two i64, then four i32.
#include "Fragments.h"
#include "dagwood/IR/Instruction.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Verifier.h"

namespace dagwood {
namespace {

bool isLegalAccess(const Lowering &lowering, const Node &access) {
  ValueType inMemory = access.memoryType();
  if (access.is(Op::Load))
    return access.extension() == Extension::None ||
           lowering.canExtendLoad(access.extension(), inMemory);
  return inMemory == access.storedValue().type() || lowering.isPartOfWord(inMemory);
}

/// The first of the types of \p node, results before operands, that passes \p test, or none.
template <class Test>
ValueType findType(const Node &node, Test test) {
  for (unsigned result = 0; result < node.resultCount(); ++result)
    if (test(node.type(result)))
      return node.type(result);
  for (const Use &use : node.operands())
    if (test(use.value.type()))
      return use.value.type();
  return {};
}

ValueType findIllegalType(const Lowering &lowering, const Node &node) {
  return findType(node, [&](ValueType type) { return type.isData() && !lowering.isLegal(type); });
}

bool hasLegalOperation(const Lowering &lowering, const Node &node) {
  if (node.is(Op::Load) || node.is(Op::Store))
    return isLegalAccess(lowering, node);
  if (node.is(Op::SignExtendInReg) && !lowering.isPartOfWord(node.narrowType()))
    return false;
  return lowering.action(node.op(), actionType(node)) == Action::Legal;
}

/// Whether no step could apply to \p node, given that all its operands have legal types.
bool needsNoStep(const Lowering &lowering, const Node &node) {
  return !node.hasVectors() && lowering.customSteps.at(node.op()).empty() &&
         (lowering.isLegal(node.type()) || !node.type().isData()) &&
         hasLegalOperation(lowering, node);
}

void addStepsForVectors(LegalizeSteps &steps) {
  auto add = [](RuleIndex<LegalizeStep> &index, List<Steps> fragments) {
    for (Steps fragment : fragments)
      index.addForVectors(fragment);
  };
  add(steps.split, {vectorConversionSteps(), splitMemorySteps(), splitSteps(), vectorCastSteps()});
  add(steps.widen, {vectorConversionSteps(), splitMemorySteps(), widenSteps(), vectorCastSteps()});
  add(steps.scalarize, {scalarizeSteps(), vectorCastSteps()});
  add(steps.promote, {promoteLaneSteps()});
  add(steps.expand, {expandLaneSteps(), vectorCastSteps()});
  add(steps.lower, {lowerLaneSteps(), lowerVectorSteps(), vectorConversionSteps()});
  // What is true of one lane is true of them all, so some of the scalars' steps serve here too.
  add(steps.lower, {lowerBitSteps(), lowerFloatSteps(), scalarizeSteps()});
}

LegalizeSteps collectSteps() {
  LegalizeSteps steps;
  steps.promote.add(promoteSteps());
  steps.promote.add(promoteBitSteps());
  steps.promote.add(promoteConversionSteps());
  steps.expand.add(expandSteps());
  steps.expand.add(expandArithmeticSteps());
  steps.expand.add(expandShiftSteps());
  steps.expand.add(expandBitSteps());
  steps.lower.add(lowerArithmeticSteps());
  steps.lower.add(lowerMemorySteps());
  steps.lower.add(lowerCarrySteps());
  steps.lower.add(lowerBitSteps());
  steps.lower.add(lowerFloatSteps());
  steps.lower.add(libraryCallSteps());
  addStepsForVectors(steps);
  return steps;
}

} // namespace

const LegalizeSteps &legalizeSteps() {
  static const LegalizeSteps steps = collectSteps();
  return steps;
}

ValueType actionType(const Node &node) {
  bool convertsInteger =
      infoOf(node.op()).shape == Shape::Convert && node.type().laneType().isFloat();
  return node.is(Op::SetCC) || convertsInteger ? node.operand(0).type() : node.type();
}

bool isLegal(const Lowering &lowering, const Node &node) {
  return !findIllegalType(lowering, node).isData() && hasLegalOperation(lowering, node);
}

void Legalizer::run() {
  // Most blocks are legal as they are built. Each operand is some node's result, so one look at
  // each node will tell.
  if (std::ranges::all_of(dag.nodes(), [&](const Node *node) {
        return node->isDeleted() || needsNoStep(dag.lowering(), *node);
      }))
    return;
  stack.clear();
  for (Node *node : dag.nodes())
    node->isMarked = false;
  // The list grows as steps make nodes.
  for (std::size_t id = 0; id < dag.nodes().size(); ++id) // NOLINT(modernize-loop-convert)
    if (Node &node = *dag.nodes()[id]; !node.isMarked && !node.isDeleted())
      legalizeFrom(node);
}

/// Legalizes \p first, and before it whatever it needs, on a stack of its own.
void Legalizer::legalizeFrom(Node &first) {
  for (Node *node = &first; node;) {
    std::size_t depth = stack.size();
    if (!node->isMarked && !node->isDeleted()) {
      for (const Use &use : node->operands()) {
        if (use.value->isMarked)
          continue;
        if (stack.size() == depth)
          stack.push_back(node);
        stack.push_back(&use.value.node());
      }
      if (stack.size() == depth)
        legalize(*node);
    }
    node = stack.empty() ? nullptr : stack.back();
    if (node)
      stack.pop_back();
  }
}

void Legalizer::legalize(Node &node) {
  node.isMarked = true;
  if (node.hasVectors() && mendVectorTypes(node))
    return;
  if (attemptAny(*this, dag.lowering().customSteps, node))
    return;
  if (ValueType illegal = findIllegalType(dag.lowering(), node); illegal.isData()) {
    if (illegal.isFloat() || (!isMemo(node) && !mendTypes(node)))
      fail(node.origin ? node.origin->location : SourceLocation(),
           "{} is not legal on this target and nothing {} it", illegal.name(),
           isTooNarrow(illegal) ? "promotes" : "expands");
  } else if (!hasLegalOperation(dag.lowering(), node)) {
    mendOperation(node);
  }
}

/// Whether the users of \p node can read its promotion or its halves straight off it.
bool Legalizer::isMemo(const Node &node) const {
  if (node.is(Op::Truncate))
    return node.operand(0).type() == dag.lowering().promotedType(node.type());
  return node.is(Op::BuildPair) || node.is(Op::Constant) || node.is(Op::Undef);
}

/// Promotion comes first, because only a power of two can be cut in halves. An operation with no
/// step of its own is spelled out in others of the same type.
bool Legalizer::mendTypes(Node &node) {
  const LegalizeSteps &steps = legalizeSteps();
  bool isNarrow = findType(node, [&](ValueType type) { return isTooNarrow(type); }).isData();
  return attemptAny(*this, isNarrow ? steps.promote : steps.expand, node) ||
         attemptAny(*this, steps.lower, node);
}

void Legalizer::mendOperation(Node &node) {
  widensLegalTypes = dag.lowering().action(node.op(), actionType(node)) == Action::Promote;
  bool isPromoted = widensLegalTypes && attemptAny(*this, legalizeSteps().promote, node);
  widensLegalTypes = false;
  if (!isPromoted && !attemptAny(*this, legalizeSteps().lower, node))
    failAt(node, "the target lacks this operation and nothing expands it");
}

namespace {

void verifyLegalDAG(const SelectionDAG &dag) {
  verifyDAG(dag);
  for (const Node *node : dag.nodes())
    if (!node->isDeleted() && !isLegal(dag.lowering(), *node))
      failAt(*node, "this node is not legal after legalization");
}

void legalizeDAG(Legalizer &legalizer) { legalizer.run(); }

RuleList allSteps(const Target &target) {
  const LegalizeSteps &steps = legalizeSteps();
  RuleList rules;
  for (const auto *index :
       {&steps.promote, &steps.expand, &steps.lower, &steps.split, &steps.widen, &steps.scalarize})
    append(rules, index->rules());
  append(rules, target.lowering->customSteps.rules());
  return rules;
}

} // namespace

const Form LegalDAG{Form::Scope::Block, prints<printDAG>, runs<verifyLegalDAG>};
const Form LoweredDAG{Form::Scope::Block, prints<printDAG>, runs<verifyLegalDAG>};

extern const Pass LegalizePass{"legalize", LegalDAG, runs<legalizeDAG>, {}, allSteps};

} // namespace dagwood
