/// \file
/// Hands out argument registers and stack offsets by a target's rules.
#include "dagwood/Target/CallingConvention.h"

#include "dagwood/Support/Bits.h"

#include <algorithm>

namespace dagwood {
namespace {

bool placeInRegisters(const PassingRules &rules, std::span<ArgumentPart> value,
                      ArgumentUsage &usage) {
  const ArgumentPart &first = value[0];
  if (first.isOnStack || first.isStructBytes || (rules.onlyInRegArguments && !first.isInReg))
    return false;
  std::span<const Register> registers = first.type.isVector()  ? rules.vectorRegisters
                                        : first.type.isFloat() ? rules.floatRegisters
                                                               : rules.integerRegisters;
  unsigned &used = registers.data() == rules.integerRegisters.data() ? usage.integerRegisters
                   : registers.data() == rules.floatRegisters.data() ? usage.floatRegisters
                                                                     : usage.vectorRegisters;
  if (rules.alignsPairs && first.isPair)
    used += used % 2;
  if (used + value.size() > registers.size()) {
    if (!rules.fillsGaps)
      used = static_cast<unsigned>(registers.size());
    return false;
  }
  for (ArgumentPart &part : value)
    part.reg = registers[used++];
  return true;
}

void placeOnStack(const PassingRules &rules, std::span<ArgumentPart> value, ArgumentUsage &usage) {
  // Results have no place on the stack, and so no size for one.
  std::uint32_t slot = std::max(rules.slotBytes, 1U), alignment = 1;
  if (value[0].isStructBytes)
    alignment = value[0].structAlignment;
  else if (value[0].type.isVector())
    alignment = value[0].type.bytes();
  else if (value[0].isPair || (value[0].type == F64 && slot < F64.bytes()))
    alignment = rules.wideAlignment;
  usage.stackEnd = alignUp(usage.stackEnd, std::max(alignment, slot));
  for (ArgumentPart &part : value) {
    part.stackOffset = usage.stackEnd;
    usage.stackEnd += alignUp(part.isStructBytes ? part.structSize : part.type.bytes(), slot);
  }
}

} // namespace

ArgumentUsage assignLocations(const PassingRules &rules, std::span<ArgumentPart> parts) {
  ArgumentUsage usage{.stackEnd = rules.stackStart};
  while (!parts.empty()) {
    std::span<ArgumentPart> value = parts.first(parts[0].partCount);
    if (!placeInRegisters(rules, value, usage))
      placeOnStack(rules, value, usage);
    parts = parts.subspan(value.size());
  }
  return usage;
}

} // namespace dagwood
