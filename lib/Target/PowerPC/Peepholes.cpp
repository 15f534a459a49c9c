/// \file
/// Record forms and update forms, which give a second result for nothing.
///
/// Both join two instructions that need not have come from one pattern or even one IR block, and an
/// update form needs its base and its sum in one register. So they are made after allocation.

#include "Carries.h"
#include "Narrow.h"
#include "dagwood/CodeGen/Machine/MachineFunction.h"

#include <algorithm>

namespace dagwood::ppc {
namespace {

constexpr Rule RecordForm = {"record-form", "op x; cmpwi x, 0 -> op. x"};
constexpr Rule UpdateForm = {"update-form", "an access at p + n, and p += n -> lwzu, stwu and kin"};

/// How many instructions may lie between the two.
constexpr unsigned Window = 8;

/// A row, and the one that does the same and more.
struct Variant {
  const InstructionInfo *plain;
  InstructionInfo extended;
};

/// \p row under the name \p mnemonic, also comparing its result with zero.
constexpr Variant recording(const InstructionInfo &row, std::string_view mnemonic) {
  Variant variant = {&row, row.clobbering({CR0})};
  variant.extended.mnemonic = mnemonic;
  return variant;
}

constexpr Variant RecordForms[] = {
    recording(ADD, "add."),     recording(SUB, "sub."),
    recording(NEG, "neg."),     recording(MULLW, "mullw."),
    recording(AND, "and."),     recording(ANDC, "andc."),
    recording(OR, "or."),       recording(XOR, "xor."),
    recording(MR, "mr."),       recording(RLWINM, "rlwinm."),
    recording(SLW, "slw."),     recording(SRW, "srw."),
    recording(SLWI, "slwi."),   recording(SRWI, "srwi."),
    recording(SRAWI, "srawi."), recording(EXTSB, "extsb."),
    recording(EXTSH, "extsh."), recording(ANDI, "andi."),
    recording(ANDIS, "andis."), {&ADDI, withImmediate("addic.").clobbering({CR0, CA})},
};

/// An update form defines the new base first, and then what a load loads.
constexpr Variant updatingLoad(const InstructionInfo &row, std::string_view mnemonic) {
  return {&row, InstructionInfo(mnemonic, "{1}, {2}", {def(GPR), def(GPR), addressField(GPR)})
                    .with(Trait::Loads)};
}
constexpr Variant updatingStore(const InstructionInfo &row, std::string_view mnemonic) {
  return {&row, InstructionInfo(mnemonic, "{1}, {2}", {def(GPR), use(GPR), addressField(GPR)})
                    .with(Trait::Stores)};
}

constexpr Variant UpdateForms[] = {
    updatingLoad(LWZ, "lwzu"),  updatingLoad(LHZ, "lhzu"),  updatingLoad(LHA, "lhau"),
    updatingLoad(LBZ, "lbzu"),  updatingStore(STW, "stwu"), updatingStore(STH, "sthu"),
    updatingStore(STB, "stbu"),
};

const InstructionInfo *findVariant(std::span<const Variant> table,
                                   const MachineInstruction &instruction) {
  auto found = std::ranges::find(table, instruction.info, &Variant::plain);
  return found == table.end() ? nullptr : &found->extended;
}

bool writes(const MachineInstruction &instruction, Register reg) {
  return instruction.info->clobbers.contains(reg) ||
         std::ranges::count(instruction.operands, MachineOperand::def(reg)) != 0;
}

bool touches(const MachineInstruction &instruction, Register reg) {
  return writes(instruction, reg) || instruction.info->implicitUses.contains(reg) ||
         std::ranges::count(instruction.operands, MachineOperand::use(reg)) != 0;
}

/// The nearest instruction within the window, stepping from \p start by \p link, that \p matches.
template <class Predicate>
MachineInstruction *findNear(MachineInstruction &start,
                             MachineInstruction *MachineInstruction::*link, Predicate matches) {
  MachineInstruction *at = start.*link;
  for (unsigned count = 0; at && count < Window; ++count, at = at->*link)
    if (matches(*at))
      return at;
  return nullptr;
}

/// The search also stops at a reader of the carry, because `addic.` would overwrite it.
void formRecord(MachineFunction &function, MachineBlock &block, MachineInstruction &compare,
                RuleGate &gate) {
  Register reg = compare.operands[0].reg;
  MachineInstruction *source =
      findNear(compare, &MachineInstruction::previous, [&](const MachineInstruction &earlier) {
        return writes(earlier, reg) || touches(earlier, CR0) ||
               earlier.info->implicitUses.contains(CA);
      });
  const InstructionInfo *row = source ? findVariant(RecordForms, *source) : nullptr;
  if (!row || source->operands[0].reg != reg || !gate.fire(RecordForm))
    return;
  source->info = row;
  function.absorptions.push_back({source, &compare});
  block.remove(compare);
}

/// Folds \p step, which adds a constant to a register, into the access before or after it.
bool formUpdate(MachineFunction &function, MachineInstruction &step,
                MachineInstruction *MachineInstruction::*link, RuleGate &gate) {
  Register base = step.operands[0].reg;
  MachineInstruction *access =
      findNear(step, link, [&](const MachineInstruction &other) { return touches(other, base); });
  const InstructionInfo *row = access ? findVariant(UpdateForms, *access) : nullptr;
  if (!row)
    return false;
  MachineOperand amount = step.operands[2], data = access->operands[0];
  MachineOperand sameAddress =
      link == &MachineInstruction::previous ? amount : MachineOperand::immediate(0);
  MachineAddress address = access->address();
  if (data.reg == base || !address.index.isNone() || address.displacement != sameAddress ||
      !gate.fire(UpdateForm))
    return false;
  access->operands =
      function.create(*row, {MachineOperand::def(base), data, address.base, address.index, amount})
          .operands;
  access->info = row;
  function.absorptions.push_back({access, &step});
  return true;
}

void runPeepholes(MachineFunction &function, RuleGate &gate) {
  for (MachineBlock *block : function.blocks)
    for (MachineInstruction &instruction : *block) {
      std::span<MachineOperand> operands = instruction.operands;
      if (instruction.is(CMPWI) && operands[1].value() == 0)
        formRecord(function, *block, instruction, gate);
      else if (instruction.is(ADDI) && operands[0].reg == operands[1].reg &&
               (formUpdate(function, instruction, &MachineInstruction::previous, gate) ||
                formUpdate(function, instruction, &MachineInstruction::next, gate)))
        block->remove(instruction);
    }
}

} // namespace

void addPeepholes(Target &target) { target.peepholes = {runPeepholes, {&RecordForm, &UpdateForm}}; }

} // namespace dagwood::ppc
