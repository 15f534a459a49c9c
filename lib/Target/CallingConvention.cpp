/// \file
/// Hands out argument registers and stack offsets by a target's rules.
#include "dagwood/Target/CallingConvention.h"

#include "dagwood/Support/Bits.h"

namespace dagwood {
namespace {

bool isPair(std::span<const ArgumentPart> value) {
  return value.size() > 1 && value[0].type.isInteger();
}

bool placeInRegisters(const PassingRules &rules, std::span<ArgumentPart> value,
                      ArgumentUsage &usage) {
  if (value[0].isStructBytes || (rules.onlyInRegArguments && !value[0].isInReg))
    return false;
  bool isFloat = value[0].type.isFloat();
  std::span<const Register> registers = isFloat ? rules.floatRegisters : rules.integerRegisters;
  unsigned &used = isFloat ? usage.floatRegisters : usage.integerRegisters;
  if (rules.alignsPairs && isPair(value))
    used += used % 2;
  if (used + value.size() > registers.size()) {
    // What is left over stays empty, even if a later argument would fit.
    used = static_cast<unsigned>(registers.size());
    return false;
  }
  for (ArgumentPart &part : value)
    part.reg = registers[used++];
  return true;
}

void placeOnStack(const PassingRules &rules, std::span<ArgumentPart> value, ArgumentUsage &usage) {
  std::uint32_t alignment = 4;
  if (value[0].isStructBytes)
    alignment = value[0].structAlignment;
  else if (isPair(value) || value[0].type == F64)
    alignment = rules.wideAlignment;
  usage.stackEnd = alignUp(usage.stackEnd, alignment);
  for (ArgumentPart &part : value) {
    part.stackOffset = usage.stackEnd;
    usage.stackEnd += part.isStructBytes ? alignUp(part.structSize, 4) : part.type.bytes();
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
