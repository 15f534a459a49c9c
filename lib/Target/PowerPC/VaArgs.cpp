/// \file
/// clang's `va_arg` goes wrong for a `long double`, a vector, and a struct that is aligned above 4.
///
/// Its expansion asks whether a count at the start of the list is below 8. If so, it finds the
/// argument among the saved registers and adds 1 to the count. If not, it rounds up the pointer
/// that is next in the list, finds the argument there, and steps over it. For a `long double`, the
/// 8 should be 7, the 1 should be 2, and the rounding should be to 8 bytes and not 16. A struct is
/// passed by its address, which needs no rounding at all.
///
/// That can be corrected while the expansion stands by itself. Once the optimiser has folded the
/// counts of several arguments into each other, nothing says which 1 to correct. Such IR is
/// refused.
#include "VaArgs.h"

#include "dagwood/IR/Addresses.h"
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/ControlFlow.h"

#include <algorithm>
#include <map>
#include <set>

namespace dagwood::ppc {
namespace {

using ir::Block, ir::Instruction, ir::Opcode;

bool isConstant(const ir::Value *value, std::uint64_t bits) {
  return value->is<ir::ConstantInt>() && value->cast<ir::ConstantInt>().bits == bits;
}

/// The byte that \p value compares with the number of argument registers, if it does.
const Instruction *countTestedBy(const ir::Value *value) {
  const auto *test = value->as<Instruction>();
  if (!test || !test->is(Opcode::ICmp) || !test->operand(0)->type->isInteger(8))
    return nullptr;
  const auto *count = test->operand(0)->as<Instruction>();
  bool isLimit = (test->predicate == ir::Predicate::Ult && isConstant(test->operand(1), 8)) ||
                 (test->predicate == ir::Predicate::Ugt && isConstant(test->operand(1), 7));
  return isLimit ? count : nullptr;
}

/// Whether \p value may be the count that says that no register is left.
bool mayBeFullCount(const ir::Value *value) {
  const auto *phi = value->as<Instruction>();
  auto isFull = [](const ir::Value *each) {
    return each->type->isInteger(8) && isConstant(each, 8);
  };
  return phi && phi->is(Opcode::Phi) ? std::ranges::any_of(phi->operands, isFull) : isFull(value);
}

/// An instruction that rounds an address to a multiple of #alignment, by masking its low bits.
struct Rounding {
  Instruction *mask = nullptr;
  std::int64_t alignment = 1;
};

Rounding roundingOf(ir::Value *address) {
  auto *maker = address->as<Instruction>();
  if (maker && maker->is(Opcode::IntToPtr))
    maker = maker->operand(0)->as<Instruction>();
  if (!maker || !(maker->is(Opcode::And) || maker->intrinsicName() == "ptrmask"))
    return {};
  const auto *bits = maker->operands.back()->as<ir::ConstantInt>();
  return bits && bits->type->bits == 32 ? Rounding{maker, -bits->signedValue()} : Rounding();
}

/// What a function does that may be part of a `va_arg`.
struct Evidence {
  void note(Instruction &instruction) {
    const Instruction *count = countTestedBy(&instruction);
    testsCount |= count != nullptr;
    if (count && count->is(Opcode::Load)) {
      noteCountAt(count->address());
    } else if (instruction.is(Opcode::Store) && mayBeFullCount(instruction.operand(0))) {
      noteCountAt(instruction.address());
    } else if (instruction.is(Opcode::Store) && instruction.operand(0)->type->isPointer()) {
      stores.push_back(&instruction);
    } else if (instruction.is(Opcode::Load) && instruction.type->isVector()) {
      ir::Value *address = ir::splitAddress(instruction.address()).base;
      vectors.insert(address);
      if (const auto *phi = address->as<Instruction>(); phi && phi->is(Opcode::Phi))
        for (ir::Value *input : phi->operands)
          vectors.insert(ir::splitAddress(input).base);
    }
  }

  void noteCountAt(ir::Value *address) {
    if (auto [list, offset] = ir::splitAddress(address); (offset & 2) == 0)
      pointers.emplace(list, (offset & -4) + 4);
  }

  bool testsCount = false;
  std::set<std::pair<const ir::Value *, std::int64_t>> pointers; ///< Those that follow a count.
  std::set<const ir::Value *> vectors;                           ///< Where vectors are loaded from.
  std::vector<const Instruction *> stores;                       ///< Of pointers.
};

/// A new value for the pointer of a list: #size bytes past #argument.
struct Step {
  const Instruction *store;
  ir::Value *argument;
  std::int64_t size;
};

/// The optimiser may have merged the stores of several steps, and then a phi chooses among them.
std::vector<Step> findSteps(const Evidence &found) {
  std::vector<Step> pending, steps;
  for (const Instruction *store : found.stores)
    if (auto [list, offset] = ir::splitAddress(store->address());
        found.pointers.contains({list, offset}))
      pending.push_back({store, store->operand(0), 0});
  for (std::set<const Instruction *> seen; !pending.empty();) {
    Step step = pending.back();
    pending.pop_back();
    auto [argument, size] = ir::splitAddress(step.argument);
    steps.push_back({step.store, argument, step.size + size});
    const auto *phi = argument->as<Instruction>();
    if (phi && phi->is(Opcode::Phi) && seen.insert(phi).second)
      for (ir::Value *input : phi->operands)
        pending.push_back({step.store, input, steps.back().size});
  }
  return steps;
}

class Corrector {
public:
  explicit Corrector(ir::Function &function) : builder(function), graph(controlFlowOf(function)) {
    for (const Block *block : function.blocks)
      for (Instruction &user : block->instructions())
        for (const ir::Value *operand : user.operands)
          if (operand->type->isInteger(8))
            users[operand].push_back(&user);
  }

  /// Corrects the expansion that finds an argument at \p rounding and then steps by \p size, if it
  /// is wrong. Returns false if it cannot.
  bool correct(Rounding rounding, std::int64_t size, bool isOnlyStep) {
    if (size == 4 && isOnlyStep) {
      roundLess(rounding, 4);
      return true;
    }
    std::span<Block *const> sources = graph.predecessors(*rounding.mask->parent);
    Instruction *branch = sources.size() == 1 ? sources[0]->last : nullptr;
    const Instruction *count =
        branch && branch->is(Opcode::CondBr) ? countTestedBy(branch->operand(0)) : nullptr;
    if (rounding.alignment > 8)
      return count && isScaledBy8(*count) && correctLongDouble(*branch, *count, rounding);
    // A double counts floats, and a long long tests its count only after making it even.
    bool isFirst = ir::splitAddress(rounding.mask->operands.last(2)[0]).offset == 7;
    return size != 4 && !(count && count->is(Opcode::Load) && !isScaledBy8(*count) && isFirst);
  }

private:
  void roundLess(Rounding rounding, std::int64_t alignment) {
    builder.moveBefore(*rounding.mask);
    std::span<ir::Value *> masked = rounding.mask->operands.last(2);
    std::int64_t excess = rounding.alignment - alignment;
    masked[0] = masked[0]->type->isPointer() ? builder.offset(masked[0], -excess)
                                             : builder.binary(Opcode::Sub, masked[0], excess);
    masked[1] = builder.integer(masked[1]->type, -alignment);
  }

  bool correctLongDouble(Instruction &branch, const Instruction &count, Rounding rounding) {
    Block &inRegisters = *branch.blocks[branch.blocks[0] == rounding.mask->parent ? 1 : 0];
    Instruction *increment = incrementIn(inRegisters, count);
    if (!increment || isReadAfter(inRegisters, count))
      return false;

    increment->operands[1] = builder.integer(count.type, 2);
    builder.moveBefore(branch);
    const auto &test = branch.operand(0)->cast<Instruction>();
    std::uint64_t limit = test.operand(1)->cast<ir::ConstantInt>().bits;
    branch.operands[0] =
        builder.compare(test.predicate, test.operand(0), builder.integer(count.type, limit - 1));
    roundLess(rounding, 8);
    return true;
  }

  /// Whether \p count is that of the floating-point registers, which are 8 bytes each.
  bool isScaledBy8(const Instruction &count) {
    return std::ranges::any_of(users[&count], [](const Instruction *user) {
      return (user->is(Opcode::Mul) && isConstant(user->operand(1), 8)) ||
             (user->is(Opcode::Shl) && isConstant(user->operand(1), 3));
    });
  }

  bool isOnlyPassedOn(const Instruction &value) {
    return std::ranges::all_of(users[&value], [](const Instruction *user) {
      return user->is(Opcode::Store) || user->is(Opcode::Phi);
    });
  }

  /// The addition of 1 to \p count in \p block, if only the branch leads there.
  Instruction *incrementIn(const Block &block, const Instruction &count) {
    for (Instruction *user : users[&count])
      if (user->parent == &block && user->is(Opcode::Add) && isConstant(user->operand(1), 1))
        return graph.predecessors(block).size() == 1 && isOnlyPassedOn(*user) ? user : nullptr;
    return nullptr;
  }

  /// Whether another argument, after \p start, works out its own count from \p count.
  bool isReadAfter(const Block &start, const Instruction &count) {
    // The argument's own uses are its address and the addition.
    if (std::ranges::count(users[&count], &start, &Instruction::parent) > 2)
      return true;
    std::set<const Block *> readers;
    for (const Instruction *user : users[&count]) {
      if (user->is(Opcode::ICmp) && !countTestedBy(user))
        return true;
      if (!user->is(Opcode::Phi) && user->parent != count.parent && user->parent != &start)
        readers.insert(user->parent);
    }
    std::set<const Block *> seen{&start, count.parent};
    for (std::vector<const Block *> pending{&start}; !pending.empty() && !readers.empty();) {
      const Block *block = pending.back();
      pending.pop_back();
      if (readers.contains(block))
        return true;
      for (const Block *next : block->successors())
        if (seen.insert(next).second)
          pending.push_back(next);
    }
    return false;
  }

  ir::Builder builder;
  const ir::ControlFlow &graph;
  std::map<const ir::Value *, std::vector<Instruction *>> users; // Of bytes only.
};

} // namespace

void correctVaArgs(ir::Function &function, RuleGate &gate) {
  Evidence found;
  for (const Block *block : function.blocks)
    for (Instruction &instruction : block->instructions())
      found.note(instruction);
  if (!found.testsCount)
    return;

  // Every rounding is noted before any is changed.
  std::vector<Step> steps = findSteps(found);
  std::map<const ir::Value *, std::pair<Rounding, std::set<std::int64_t>>> arguments;
  for (const Step &step : steps) {
    arguments[step.argument].first = roundingOf(step.argument);
    arguments[step.argument].second.insert(step.size);
  }

  Corrector corrector(function);
  for (const Step &step : steps) {
    auto &[rounding, sizes] = arguments[step.argument];
    if (found.vectors.contains(step.argument) ||
        (rounding.alignment > 4 && gate.fire(CorrectVaArg) &&
         !corrector.correct(std::exchange(rounding, {}), *sizes.begin(), sizes.size() == 1)))
      fail(step.store->location,
           "clang's IR for 'va_arg' of a long double, a vector or an aligned struct is wrong for "
           "PowerPC, and cannot be corrected here; compile the C source with dagwood-cc, which "
           "avoids that");
  }
}

} // namespace dagwood::ppc
