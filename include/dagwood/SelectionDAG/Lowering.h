/// \file
/// What a target can do with a DAG: its legal types, its table of actions, and its patterns.
#pragma once

#include "dagwood/SelectionDAG/Rewriter.h"

namespace dagwood {

class Legalizer;
class Selector;
struct BuilderHooks;

/// One way to make a node legal.
using LegalizeStep = NodeRule<Legalizer>;
/// One way to turn a node, and perhaps some of its operands, into instructions.
using Pattern = NodeRule<Selector>;

/// What the legalizer does with an operation on a legal type.
enum class Action : std::uint8_t {
  Legal,     ///< Nothing: the target has a pattern for it.
  Promote,   ///< Does it in an Int, or for a vector in lanes twice as wide.
  Expand,    ///< Spells it out in other operations, or failing that calls the library.
  Scalarize, ///< Does it for each lane of a vector.
};

/// The part of a target that the SelectionDAG sees. Each feature of the target adds its share.
struct Lowering {
  /// Makes the type of \p registerClass legal, and gives its values that class.
  void addLegalType(const RegisterClass &registerClass) {
    classes[slotOf(registerClass.type)] = &registerClass;
    if (registerClass.type.isInteger() && registerClass.type.bits() > wordType.bits())
      wordType = registerClass.type;
  }
  /// Makes every vector that fills a register legal. They all share \p registerClass.
  void addLegalVectors(const RegisterClass &registerClass) {
    for (ValueType lane : {I8, I16, I32, I64, F32, F64})
      classes[slotOf(fullVector(lane))] = &registerClass;
    vectorType = registerClass.type;
  }
  /// Sets the action for each of \p ops on each of \p types. The default is Action::Legal. The type
  /// that counts is the operand's for a comparison, the integer's for a conversion to or from a
  /// float, and otherwise the first result's.
  void setAction(OpList ops, List<ValueType> types, Action action) {
    for (Op op : ops)
      for (ValueType type : types)
        actions[static_cast<unsigned>(op)][slotOf(type)] = action;
  }

  /// Whether registers hold values of type \p type.
  bool isLegal(ValueType type) const { return classes[slotOf(type)] != nullptr; }
  const RegisterClass &classFor(ValueType type) const { return *classes[slotOf(type)]; }
  /// What becomes of \p op on the legal type \p type.
  Action action(Op op, ValueType type) const {
    return actions[static_cast<unsigned>(op)][slotOf(type)];
  }
  /// Whether the target has patterns for \p op on \p type.
  bool isLegal(Op op, ValueType type) const {
    return isLegal(type) && action(op, type) == Action::Legal;
  }
  /// Whether \p type is a whole number of bytes that is narrower than a word, and has loads, stores
  /// and extensions of its own.
  bool isPartOfWord(ValueType type) const {
    return (type == I8 || type == I16 || type == I32) && type != wordType;
  }
  /// Whether one load can read a \p memory and widen it by \p extension.
  bool canExtendLoad(Extension extension, ValueType memory) const {
    return isPartOfWord(memory) &&
           (memory != I8 || extension != Extension::Sign || loadsSignedBytes);
  }
  /// The next type up from the illegal integer \p type that is legal or can be cut in halves.
  ValueType promotedType(ValueType type) const {
    unsigned bits = std::bit_ceil(type.bits());
    while (bits < wordType.bits() && !isLegal(ValueType::integer(bits)))
      bits *= 2;
    return ValueType::integer(bits);
  }

  ValueType wordType;          ///< The widest legal integer.
  ValueType booleanType = Int; ///< The legal type that comparisons and carries have.
  ValueType vectorType;        ///< What any vector is cast to on its way into a register.
  bool loadsSignedBytes = true;
  bool movesMisalignedFloats = false; ///< A double at any address is a quick way to copy 8 bytes.
  std::uint32_t vaListBytes = 0;      ///< The size of a `va_list`, if that is more than a pointer.
  /// The target's own steps. They see each node before the generic ones do, whatever its types,
  /// and may decline. They may build machine nodes, but only from operands of legal types.
  RuleIndex<LegalizeStep> customSteps;
  /// Tried in order, until one applies. A pattern that a program can do without is optional, and
  /// comes before the required one that it improves on.
  RuleIndex<Pattern> patterns;
  std::shared_ptr<BuilderHooks> builderHooks; ///< What it builds for itself, if anything.

private:
  static constexpr unsigned SlotCount = 13;

  /// Only i8, i16, i32, i64, f32, f64 and a register full of each can be legal. All other types
  /// share slot 0.
  static unsigned slotOf(ValueType type) {
    if (!type.isVector())
      return scalarSlotOf(type);
    unsigned slot = type.bits() == VectorBits ? scalarSlotOf(type.laneType()) : 0;
    return slot == 0 ? 0 : 6 + slot;
  }
  static unsigned scalarSlotOf(ValueType type) {
    // By the number of bytes. A chain of tests would mispredict on every other node.
    static constexpr std::uint8_t Integers[] = {0, 1, 2, 0, 3, 0, 0, 0, 6};
    if (type.isFloat())
      return 3 + type.bits() / 32;
    return type.bits() % 8 == 0 && type.bits() <= 64 ? Integers[type.bits() / 8] : 0;
  }

  std::array<const RegisterClass *, SlotCount> classes = {};
  std::array<std::array<Action, SlotCount>, OpCount> actions = {};
};

} // namespace dagwood
