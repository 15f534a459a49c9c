/// \file
/// Dropping comparisons whose answer is already in the flags.
///
/// Selection gives every reader of the flags a comparison of its own. This runs after allocation,
/// whose code never changes the flags, so nothing can come between the two ends later.

#include "Peepholes.h"

#include <algorithm>

namespace dagwood::x86 {
namespace {

/// How far the flags of an operation agree with those of a test of its result.
enum class Agreement : std::uint8_t { None, ZeroAndSign, Whole };

Agreement agreementOf(const MachineInstruction &operation, ValueType type) {
  auto isOf = [&](const ByWidth<Binary> &rows) {
    return operation.is(rows[type].rr) || operation.is(rows[type].ri) ||
           operation.is(rows[type].rm);
  };
  if (isOf(AND) || isOf(OR) || isOf(XOR))
    return Agreement::Whole;
  if (isOf(ADD) || isOf(SUB) || isOf(ADC) || isOf(SBB) || operation.is(NEG[type].r))
    return Agreement::ZeroAndSign;
  // A shift by nothing leaves the flags as they were.
  bool shifts =
      operation.is(SHL[type].ri) || operation.is(SHR[type].ri) || operation.is(SAR[type].ri);
  return shifts && operation.operands[2].value() != 0 ? Agreement::ZeroAndSign : Agreement::None;
}

/// Calls \p visit with the condition of each instruction that reads the flags of \p setter, or with
/// null for one that has no condition.
template <class Visit>
void forEachReader(const MachineInstruction &setter, Visit visit) {
  for (MachineInstruction *at = setter.next; at; at = at->next) {
    if (readsFlags(*at))
      visit(conditionOf(*at));
    if (writesFlags(*at))
      return;
  }
}

/// After a test, the overflow flag is clear, so "less" is just the sign.
Cc withoutOverflow(Cc cc) { return cc == Cc::L ? Cc::S : cc == Cc::GE ? Cc::NS : cc; }

/// Makes the readers of \p test ask what \p set asked, if that gave the boolean that it tests.
bool reuseCondition(const MachineInstruction &set, const MachineInstruction &test, RuleGate &gate) {
  bool asksForZero = test.is(CMP0.i8.r) && test.operands[0].reg == set.operands[0].reg;
  if (asksForZero)
    forEachReader(test, [&](const MachineOperand *condition) {
      asksForZero = asksForZero && condition && flagsAsked(condition->code<Cc>()) == ZeroFlag;
    });
  if (!asksForZero || !gate.fire(RetestedBoolean))
    return false;
  auto cc = set.condition().code<Cc>();
  forEachReader(test, [&](MachineOperand *condition) {
    *condition = MachineOperand::condition(condition->code<Cc>() == Cc::NE ? cc : inverse(cc));
  });
  return true;
}

/// Whether \p instruction does nothing but set the flags from its operands.
bool isComparison(const MachineInstruction &instruction) {
  const Row &row = *instruction.info;
  return row.defCount == 0 && row.clobbers == RegisterSet{EFLAGS} && row.implicitUses.empty() &&
         !row.has(Trait::Stores) && !row.has(Trait::SideEffects) && !instruction.isVolatile;
}

bool repeats(const MachineInstruction &first, const MachineInstruction &second) {
  return first.info == second.info && isComparison(first) && isComparison(second) &&
         std::ranges::equal(first.operands, second.operands);
}

/// Whether \p instruction may change something that \p setter computed the flags from.
bool disturbs(const MachineInstruction &instruction, const MachineInstruction &setter) {
  bool mayWriteMemory = instruction.has(Trait::Stores) || instruction.has(Trait::SideEffects);
  if (setter.has(Trait::Loads) && setter.info->defCount == 0 && mayWriteMemory)
    return true;
  // Of an operation, only the result matters.
  return std::ranges::any_of(setter.info->defCount != 0 ? setter.operands.first(1)
                                                        : setter.operands,
                             [&](const MachineOperand &operand) {
                               return operand.isRegister() && writes(instruction, operand.reg);
                             });
}

} // namespace

bool reuseResultFlags(const MachineInstruction &operation, const MachineInstruction &test,
                      RuleGate &gate) {
  if (operation.info->defCount == 0 || test.operands.size() != 1 || !test.operands[0].isUse() ||
      test.operands[0].reg != operation.operands[0].reg || !test.info->operands[0].registerClass)
    return false;
  ValueType type = test.info->operands[0].registerClass->type;
  Agreement agreement = test.is(CMP0[type].r) ? agreementOf(operation, type) : Agreement::None;
  if (agreement == Agreement::ZeroAndSign)
    forEachReader(test, [&](const MachineOperand *condition) {
      if (!condition ||
          (flagsAsked(withoutOverflow(condition->code<Cc>())) & ~(ZeroFlag | SignFlag)))
        agreement = Agreement::None;
    });
  if (agreement == Agreement::None || !gate.fire(ReuseResultFlags))
    return false;
  forEachReader(test, [](MachineOperand *condition) {
    if (condition)
      *condition = MachineOperand::condition(withoutOverflow(condition->code<Cc>()));
  });
  return true;
}

void reuseFlags(MachineFunction &function, MachineBlock &block, RuleGate &gate) {
  // What set the flags, and what last saved them in a register, for as long as those still hold.
  const MachineInstruction *setter = nullptr;
  const MachineInstruction *saver = nullptr;
  auto isRedundant = [&](const MachineInstruction &test) {
    return (saver && reuseCondition(*saver, test, gate)) ||
           (setter && repeats(*setter, test) && gate.fire(RepeatedComparison)) ||
           (setter && reuseResultFlags(*setter, test, gate));
  };
  for (MachineInstruction &instruction : block) {
    if (!writesFlags(instruction)) {
      if (setter && disturbs(instruction, *setter))
        setter = nullptr;
      if (saver && disturbs(instruction, *saver))
        saver = nullptr;
      if (instruction.is(SETr))
        saver = &instruction;
    } else if (isRedundant(instruction)) {
      function.absorptions.push_back({setter ? setter : saver, &instruction});
      block.remove(instruction);
    } else {
      setter = &instruction;
      saver = nullptr;
    }
  }
}

} // namespace dagwood::x86
