/// \file
/// What a firing claims, as a formula: whatever the new nodes do, the old ones could have done.
///
/// The meaning of each operation is written here afresh. It shares no code with the constant folder
/// or with known bits, or it would share their mistakes.
#pragma once

#include "Formula.h"
#include "Slice.h"

namespace dagwood::check {

/// Whether a Claim can say what \p node means.
bool hasMeaning(const Node &node);
/// Whether \p op is one for vectors that is no scalar's operation on each lane.
bool mixesLanes(Op op);
/// Whether \p op rounds, and so needs the solver's theory of floats.
bool isFloatArithmetic(Op op);
/// Whether a Claim can say what the machine node \p node means.
bool isKnownInstruction(const Node &node);

/// One way in which a firing could be wrong, in words that follow the name of a value.
struct Fault {
  Value subject;
  std::string_view problem;
  Term address = {}; ///< Where in memory, if that matters.
  Term before = {};  ///< With #after, the two results, if they differ.
  Term after = {};
};

/// The formula for one slice, and the way back from its terms to the graph.
class Claim {
public:
  Claim(const SelectionDAG &dag, const Slice &slice);

  /// The term for \p value, or nothing if it has none.
  Term find(Value value) const;

  Formula formula;
  std::vector<Fault> faults; ///< What it means for each of the formula's goals to fail.
  std::vector<Value> inputs; ///< What the open nodes read from outside the slice.
  bool isModelled = true;    ///< False if the formula leaves something out, and proves nothing.

private:
  /// What a chain stands for: an unknown memory, then some stores, then perhaps a jump.
  struct Effects {
    unsigned memory = 0;
    std::vector<Node *> stores = {};
    Term destination = {};
  };
  using ValueKey = std::pair<unsigned, unsigned>;
  static ValueKey keyOf(Value value) { return {value->id(), value.result()}; }

  // Claim.cpp
  Term termOf(Value value);
  /// An operand of \p node, or of a vector the lane that is being defined.
  Term operand(Node &node, unsigned index) {
    return currentLaneOf(termOf(node.operand(index)), node.operand(index).type());
  }
  void define(Node &node);
  void require(Node &node, Term condition, std::string_view problem);
  void addGoal(Term goal, const Fault &fault);
  Term anyBits(Node &node);
  Term guessFor(Node &node);
  Term booleanOperand(Node &node, unsigned index);
  Term addressOf(Node &node);

  // Integers.cpp
  Term integerResult(Node &node);
  Term divide(Node &node);
  Term shiftBy(Node &node, Expression::Kind kind);
  Term unlessOversized(Node &node, Term shifted);
  Term resize(Node &node);
  Term anyExtend(Node &node, Term low);
  void defineTwoResults(Node &node);

  // Floats.cpp
  Term floatResult(Node &node);
  Term floatToInteger(Node &node, unsigned bits, bool isSigned);
  Term compareFloats(Node &node);

  // Vectors.cpp
  Term laneOf(Term whole, ValueType type, unsigned index) const;
  Term currentLaneOf(Term whole, ValueType type) const;
  Term joinLanes(std::span<const Term> lanes) const;
  Term vectorResult(Node &node);
  Term mixedLane(Node &node, unsigned index);
  Term computedLane(Node &node);

  // Instructions.cpp
  Term instructionResult(Node &node);

  // Memory.cpp
  const Effects &effectsOf(Value chain);
  void defineEffects(Node &node);
  Effects merge(Node &factor);
  Term load(Node &node);
  Term byteAt(const Effects &effects, Term address);
  unsigned offsetOfByte(const Node &access, unsigned significance) const;
  Term touches(Node &access, Term address);
  Term probe();
  void compareEffects(const Replacement &replacement);
  void compareFootprint(Node &access);

  const SelectionDAG &dag;
  const Slice &slice;
  std::vector<Node *> oldSide, newSide;
  std::map<ValueKey, Term> terms;
  std::map<ValueKey, Effects> chains;
  std::map<std::string_view, Term> symbols;
  std::vector<std::pair<Node *, Term>> oldChoices;
  std::map<unsigned, Term> openBits; // By node id.
  std::optional<unsigned> lane;      // While an operation on vectors is defined.
  unsigned memoryCount = 0;
  Term anyAddress;
};

} // namespace dagwood::check
