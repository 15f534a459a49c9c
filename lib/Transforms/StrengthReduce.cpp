/// \file
/// Strength reduction: `a[i]` becomes `*p`, with `p += 4` on each trip.
///
/// Addresses that differ only by a constant share one pointer. If the counter is then needed only
/// to end the loop, a pointer takes over that job too, and the counter dies.
#include "Induction.h"
#include "UseCounts.h"
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Pass.h"
#include "dagwood/IR/Replacements.h"
#include "dagwood/Target/Target.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule StrengthReduce{"strength-reduce",
                              "address arithmetic on a loop counter is a stepped pointer"};
constexpr Rule HoistBase{"hoist-address-base",
                         "the unchanging terms of an indexed address are summed before the loop"};
constexpr Rule ReplaceExitTest{"exit-on-pointer",
                               "a loop tests its stepped pointer in place of its counter"};

/// Addresses that differ only in their offsets.
struct Family {
  LinearAddress form;                                           ///< That of the first member.
  std::vector<std::pair<Instruction *, std::uint64_t>> members; ///< Each with its offset.
  /// The loop's first block accesses a member, and never at the same address for two counts.
  bool tellsTripsApart = false;
};

/// The families of one counter, in the order in which the function first mentions them.
using Families = std::vector<Family>;

/// The order in which the strides of a loop get their pointers. It decides the order of phis, and
/// through that the choice of registers, so it must depend on nothing but the input.
std::vector<Family *> orderStrides(Families &families) {
  std::vector<Family *> order;
  for (Family &family : families)
    order.push_back(&family);
  return order;
}

class Reducer {
public:
  Reducer(Function &function, const Induction &induction, RuleGate &gate, const Target &target)
      : builder(function), induction(induction), gate(gate), target(target),
        familiesOf(induction.counters().size()), useCounts(countUses(function)),
        isSeen(function.valueCount) {}

  void run() {
    for (const Block *block : builder.function.blocks)
      for (const Instruction &access : block->instructions())
        if (access.is(Opcode::Load) || access.is(Opcode::Store))
          consider(access.address()->as<Instruction>(), *block);
    for (std::size_t index = 0; index < familiesOf.size(); ++index)
      reduce(induction.counters()[index], familiesOf[index]);
    replacements.apply(builder.function);
  }

private:
  void consider(Instruction *address, const Block &accessor) {
    constexpr std::size_t MostFamilies = 16;
    if (!address || !address->is(Opcode::GetElementPtr) || std::exchange(isSeen[address->id], true))
      return;
    const Counter *counter = induction.counterFor(*address);
    std::optional<LinearAddress> form =
        counter ? induction.analyze(*address, *counter) : std::nullopt;
    if (!form)
      return;
    Families &families = familiesOf[counter - induction.counters().data()];
    auto family = std::ranges::find_if(families, [&](const Family &each) {
      return each.form.base == form->base && each.form.stride == form->stride &&
             each.form.terms == form->terms &&
             fitsSigned(signedWord(form->offset - each.form.offset), 16);
    });
    if (family == families.end()) {
      if (families.size() == MostFamilies)
        return;
      family = families.insert(family, {*form, {}});
    }
    family->members.emplace_back(address, form->offset);
    family->tellsTripsApart |= !form->mayRepeat && &accessor == &counter->header();
  }

  /// Whether the machine's addresses can multiply the counter by the stride of \p family
  /// themselves.
  bool isIndexable(const Family &family) const {
    const Stride &stride = family.form.stride;
    if (!target.scalesIndex)
      return stride == Stride{nullptr, 1} && family.members.size() == 1 && family.form.offset == 0;
    return !stride.value && stride.factor <= 8 && std::has_single_bit(stride.factor);
  }

  /// Each pointer holds a register all through the loop, so there are only so many.
  void reduce(const Counter &counter, Families &families) {
    unsigned allowance = target.registers.wordClass().members.size() / 3 + 1;
    Instruction *stepped = nullptr;
    const Family *last = nullptr;
    bool isStillIndexed = false;
    for (Family *family : orderStrides(families)) {
      if (isIndexable(*family)) {
        if (!family->form.terms.empty() && gate.fire(HoistBase))
          hoistBase(counter, *family);
        isStillIndexed = true;
      } else if (allowance > 0 && gate.fire(StrengthReduce)) {
        --allowance;
        stepped = makePointer(counter, *family);
        last = family;
      }
    }
    if (stepped && !isStillIndexed)
      replaceExitTest(counter, *last, *stepped);
  }

  Value *word(std::uint64_t bits) { return builder.integer(builder.types.word, bits); }
  std::int64_t signedWord(std::uint64_t bits) const { return signExtend(bits, target.wordBits); }

  Value *product(Term term) {
    if (!term.value)
      return word(term.factor);
    return term.factor == 1 ? term.value
                            : builder.binary(Opcode::Mul, term.value, word(term.factor));
  }

  /// The address that \p form gives when the counter is \p count, or with no counter if that is
  /// null.
  Value *evaluate(const LinearAddress &form, Value *count) {
    Value *address = form.base;
    for (Term term : form.terms)
      address = builder.offset(address, product(term));
    if (!count)
      return address;
    address = builder.offset(address, builder.binary(Opcode::Mul, count, product(form.stride)));
    return builder.offset(address, signedWord(form.offset));
  }

  void hoistBase(const Counter &counter, const Family &family) {
    builder.moveBefore(counter.entry->terminator());
    Value *base = evaluate(family.form, nullptr);
    for (auto [address, offset] : family.members) {
      builder.moveBefore(*address);
      Instruction *indexed = builder.offset(base, counter.phi);
      indexed->sourceType = builder.types.integer(8 * family.form.stride.factor);
      replacements.replace(*address, builder.offset(indexed, signedWord(offset)));
    }
  }

  /// Gives \p family its pointer, and returns the pointer's value for the next trip.
  Instruction *makePointer(const Counter &counter, const Family &family) {
    const LinearAddress &form = family.form;
    builder.moveBefore(counter.entry->terminator());
    Value *start = evaluate(form, counter.start);
    Value *step =
        product({form.stride.value, form.stride.factor * counter.step & lowBits(target.wordBits)});

    builder.moveBefore(*counter.header().first);
    Instruction *pointer =
        builder.phi(builder.types.pointer, std::array{counter.entry, counter.latch});
    // Stepping it last lets the old value and the new one share a register.
    builder.moveBefore(counter.latch->terminator());
    Instruction *next = builder.offset(pointer, step);
    pointer->operands[0] = start;
    pointer->operands[1] = next;

    for (auto [address, offset] : family.members) {
      builder.moveBefore(*address);
      replacements.replace(*address, builder.offset(pointer, signedWord(offset - form.offset)));
    }
    return next;
  }

  /// `next == limit` becomes `pointer == the address for limit`. The two agree unless an earlier
  /// trip has the same address as the last. That is ruled out only for an address that the last
  /// trip really accesses, and in a loop of one block that calls nothing, the last trip is sure to
  /// come, so long as the counter moves.
  void replaceExitTest(const Counter &counter, const Family &family, Instruction &pointer) {
    Instruction &branch = counter.latch->terminator();
    auto *test = branch.is(Opcode::CondBr) ? branch.operand(0)->as<Instruction>() : nullptr;
    if (counter.latch != &counter.header() || !test || !test->is(Opcode::ICmp) ||
        (test->predicate != Predicate::Eq && test->predicate != Predicate::Ne) ||
        test->operand(0) != counter.next || !induction.isInvariant(*test->operand(1), counter) ||
        counter.step == 0 || !family.tellsTripsApart || !onlyCounts(counter) ||
        branch.blocks[test->predicate == Predicate::Eq ? 1 : 0] != counter.latch ||
        !gate.fire(ReplaceExitTest))
      return;
    builder.moveBefore(counter.entry->terminator());
    Value *end = evaluate(family.form, test->operand(1));
    builder.moveBefore(branch);
    branch.operands[0] = builder.compare(test->predicate, &pointer, end);
  }

  /// Whether the loop of \p counter, a single block, calls nothing and uses the counter for nothing
  /// but addresses. If it is wrong about the uses, the code is only a little slower.
  bool onlyCounts(const Counter &counter) const {
    for (const Instruction &each : counter.latch->instructions()) {
      if (each.is(Opcode::Call) && each.intrinsicName().empty())
        return false;
      if (each.is(Opcode::Store) && each.operand(0) == counter.phi)
        return false;
    }
    return useCounts[counter.next->id] == 2;
  }

  Builder builder;
  const Induction &induction;
  RuleGate &gate;
  const Target &target;
  std::vector<Families> familiesOf; // By counter.
  std::vector<std::uint32_t> useCounts;
  std::vector<char> isSeen;
  Replacements replacements;
};

void reduceStrength(Function &function, RuleGate &gate, const Target &target) {
  if (!gate.allows(StrengthReduce) && !gate.allows(HoistBase))
    return;
  if (Induction induction(function); !induction.counters().empty())
    Reducer(function, induction, gate, target).run();
}

} // namespace

extern const Pass StrengthReducePass{"strength-reduce",
                                     IRForm,
                                     runs<reduceStrength>,
                                     {&StrengthReduce, &HoistBase, &ReplaceExitTest}};

} // namespace dagwood::ir
