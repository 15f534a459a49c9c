/// \file
/// A value from another block arrives in a register, and selection cannot see how it was made. So a
/// comparison that was made elsewhere must be tested again, and an address cannot use an offset.
///
/// Repeating the instruction keeps its operands alive in its place. Each rule here asks that this
/// takes no more registers.
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Pass.h"
#include "dagwood/Support/Bits.h"
#include "dagwood/Target/Target.h"

#include <algorithm>
#include <bit>

namespace dagwood::ir {
namespace {

constexpr Rule SinkCompare{"sink-compare",
                           "a comparison is repeated beside the branch or select that tests it"};
constexpr Rule SinkAddress{"sink-address",
                           "address arithmetic is repeated beside the access that it serves"};

constexpr Rule SinkExtension{"sink-extension",
                             "an extension to two words is repeated where it is used"};

constexpr Rule SinkSplat{"sink-splat",
                         "a splat is repeated beside the shift that it gives its amount"};

constexpr Rule WidenIndex{"widen-index", "a[sext(i + 1)] -> a[sext(i) + 1], so 1 is an offset"};

constexpr std::initializer_list<const Rule *> Rules = {&SinkCompare, &SinkAddress, &SinkExtension,
                                                       &SinkSplat, &WidenIndex};

bool isOperation(const Value *value, Opcode opcode) {
  return value->is<Instruction>() && value->cast<Instruction>().is(opcode);
}

/// Whether operand \p index of \p user is an address that is accessed, or that is added to.
bool isAddressOperand(const Instruction &user, std::size_t index) {
  return user.is(Opcode::Store)
             ? index == 1
             : index == 0 && (user.is(Opcode::Load) || user.is(Opcode::GetElementPtr));
}

/// Whether \p base takes no register: a global, or a place in the frame.
bool isFixedAddress(const Value *base) {
  return base->isConstant() ||
         (isOperation(base, Opcode::Alloca) && base->cast<Instruction>().parent->id == 0);
}

bool isSplat(const Instruction &vector) {
  return vector.is(Opcode::ShuffleVector) && isZero(*vector.operand(2));
}

/// The indices of a `getelementptr` that are not constants.
struct VariableIndices {
  unsigned count = 0;
  std::uint64_t scale = 0; ///< Of the last one.
};

VariableIndices variableIndicesOf(const Instruction &address) {
  VariableIndices found;
  const Type *type = nullptr;
  for (const Value *index : address.operands.subspan(1)) {
    const auto *constant = index->as<ConstantInt>();
    type = type ? type->member(constant ? constant->bits : 0) : address.sourceType;
    if (!constant)
      found = {found.count + 1, type->size};
  }
  return found;
}

class Sinker {
public:
  Sinker(Function &function, RuleGate &gate, const Target &target)
      : builder(function), gate(gate), target(target), originals(function.valueCount) {
    for (const Block *block : function.blocks)
      for (const Instruction &user : block->instructions())
        for (std::size_t index = 0; index < user.operands.size(); ++index)
          if (const auto *local = user.operand(index)->as<Local>())
            note(originals[local->id], user, index);
  }

  void sinkInto(Instruction &user) {
    if (!user.is(Opcode::Phi))
      for (Value *&operand : user.operands)
        sinkExtension(user, operand);
    if (user.is(Opcode::CondBr) || user.is(Opcode::Select)) {
      sinkCondition(user);
    } else if (user.is(Opcode::Shl) || user.is(Opcode::LShr) || user.is(Opcode::AShr)) {
      if (Instruction *amount = foreign(user.operand(1), user); amount && isSplat(*amount))
        repeat(SinkSplat, user, user.operands[1]);
    } else if (user.is(Opcode::Load) || user.is(Opcode::Store)) {
      sinkAddress(user, user.operands.back(), 0);
    } else if (user.is(Opcode::GetElementPtr)) {
      widenSum(user, user.operands.back());
    } else if (user.is(Opcode::Call)) {
      for (Value *&argument : user.arguments())
        if (Instruction *address = foreign(argument, user); address && isFrameAddress(*address))
          repeat(SinkAddress, user, argument);
    }
  }

private:
  struct Original {
    std::uint32_t useCount = 0;
    bool isMoreThanAddress = false; ///< Some user wants the value itself.
  };

  static void note(Original &original, const Instruction &user, std::size_t index) {
    ++original.useCount;
    original.isMoreThanAddress |= !isAddressOperand(user, index);
  }

  /// \p value, if an instruction in some other block than that of \p user makes it.
  Instruction *foreign(Value *value, const Instruction &user) const {
    auto *definition = value->as<Instruction>();
    return definition && definition->parent != user.parent && definition->id < originals.size()
               ? definition
               : nullptr;
  }

  /// Makes \p operand of \p user refer to a copy just before the user, and returns the copy. Each
  /// user gets its own, since the DAG shares equal nodes anyway.
  Instruction *repeat(const Rule &rule, Instruction &user, Value *&operand) {
    if (!gate.fire(rule))
      return nullptr;
    const auto &original = operand->cast<Instruction>();
    builder.moveBefore(user);
    Instruction *copy = builder.clone(original, original.type, original.operands);
    operand = copy;
    return copy;
  }

  /// The high word then takes no register, and the combiner can see what it is.
  void sinkExtension(Instruction &user, Value *&operand) {
    Instruction *wide =
        operand->type->bits == 2 * target.wordBits ? foreign(operand, user) : nullptr;
    if (wide && wide->type->isInteger() && extendsOneWord(*wide))
      repeat(SinkExtension, user, operand);
  }

  /// Whether all that \p wide, which has two words, needs of its operand is one word.
  bool extendsOneWord(const Instruction &wide) const {
    if (wide.is(Opcode::ZExt) || wide.is(Opcode::SExt))
      return wide.operand(0)->type->bits <= target.wordBits;
    const auto *constant = isBinary(wide.opcode) ? wide.operand(1)->as<ConstantInt>() : nullptr;
    return constant && wide.type->bits <= 64 &&
           ((wide.is(Opcode::LShr) && constant->bits == target.wordBits) ||
            (wide.is(Opcode::And) && constant->bits == lowBits(target.wordBits)));
  }

  /// The sum does not overflow, so it may as well be done in the wider type.
  void widenSum(Instruction &address, Value *&index) {
    auto isLocal = [&](const Value *value, Opcode opcode) {
      return isOperation(value, opcode) && value->cast<Instruction>().parent == address.parent &&
             value->cast<Instruction>().id < originals.size();
    };
    if (!index->type->isInteger(64) || !isLocal(index, Opcode::SExt))
      return;
    const auto &extension = index->cast<Instruction>();
    if (originals[extension.id].useCount != 1 || !isLocal(extension.operand(0), Opcode::Add))
      return;
    const auto &sum = extension.operand(0)->cast<Instruction>();
    const auto *term = sum.operand(1)->as<ConstantInt>();
    if (!term || !sum.has(Flag::NoSignedWrap) || !gate.fire(WidenIndex))
      return;
    builder.moveBefore(address);
    index = builder.binary(Opcode::Add, builder.cast(Opcode::SExt, sum.operand(0), index->type),
                           static_cast<std::uint64_t>(term->signedValue()));
  }

  void sinkCondition(Instruction &user) {
    Instruction *test = foreign(user.operand(0), user);
    if (!test || !(test->is(Opcode::ICmp) || test->is(Opcode::FCmp)) ||
        test->operand(0)->type->bits > 64)
      return;
    Instruction *copy = repeat(SinkCompare, user, user.operands[0]);
    // A mask that only this comparison reads becomes part of a test instruction.
    Instruction *mask = copy ? foreign(copy->operand(0), user) : nullptr;
    if (mask && mask->is(Opcode::And) && mask->operand(1)->isConstant() &&
        originals[mask->id].useCount == 1)
      repeat(SinkCompare, *copy, copy->operands[0]);
  }

  static bool isFrameAddress(const Instruction &address) {
    return address.is(Opcode::GetElementPtr) && isFixedAddress(address.operand(0)) &&
           variableIndicesOf(address).count == 0;
  }

  /// Whether an access can do the work of \p address, with as few registers as its value takes.
  bool isFree(const Instruction &address, bool hasIndex) const {
    VariableIndices indices = variableIndicesOf(address);
    bool isFixed = isFixedAddress(address.operand(0));
    if (originals[address.id].isMoreThanAddress && !(isFixed && indices.count == 0))
      return false;
    if (indices.count == 0)
      return !hasIndex || target.scalesIndex;
    // A loop keeps its counter and the start of its array in any case.
    const auto *base = address.operand(0)->as<Instruction>();
    bool walksArray = isOperation(address.operands.back(), Opcode::Phi) &&
                      (!base || base->parent != address.parent);
    return indices.count == 1 && !hasIndex && target.scalesIndex && (isFixed || walksArray) &&
           indices.scale <= 8 && std::has_single_bit(indices.scale);
  }

  /// Follows the chain of bases from \p operand of \p user. \p indexCount have been met on the way.
  void sinkAddress(Instruction &user, Value *&operand, unsigned indexCount, unsigned depth = 0) {
    constexpr unsigned MaxDepth = 3;
    if (depth == MaxDepth || !isOperation(operand, Opcode::GetElementPtr))
      return;
    Instruction *address = &operand->cast<Instruction>();
    if (foreign(address, user))
      address = isFree(*address, indexCount > 0) ? repeat(SinkAddress, user, operand) : nullptr;
    if (address && address->parent == user.parent)
      sinkAddress(*address, address->operands[0], indexCount + variableIndicesOf(*address).count,
                  depth + 1);
  }

  Builder builder;
  RuleGate &gate;
  const Target &target;
  std::vector<Original> originals; // By value id.
};

void sinkOperands(Function &function, RuleGate &gate, const Target &target) {
  auto isAllowed = [&](const Rule *rule) { return gate.allows(*rule); };
  if (std::ranges::none_of(Rules, isAllowed))
    return;
  Sinker sinker(function, gate, target);
  for (const Block *block : function.blocks)
    for (Instruction &user : block->instructions())
      sinker.sinkInto(user);
}

} // namespace

extern const Pass SinkOperandsPass{"sink-operands", IRForm, runs<sinkOperands>, Rules};

} // namespace dagwood::ir
