/// \file
/// PowerPC's constraint letters and operand modifiers, as gcc's manual lists them.
///
/// A register prints as a bare number, so that a template can compute with it. An operand in memory
/// always has a displacement, so no instruction needs its indexed or updating form.
#include "Floats.h"

#include "dagwood/SelectionDAG/AsmDialect.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

#include <algorithm>

namespace dagwood::ppc {
namespace {

using Kind = AsmPlace::Kind;

/// In rising order, since templates take the register after a pair's first for its second. r31 is
/// a last resort, because the function may turn out to need a frame pointer.
constexpr auto General = [] {
  std::array<Register, 27> registers;
  std::ranges::copy(consecutive<17>(r(14)),
                    std::ranges::copy(consecutive<10>(r(3)), registers.begin()).out);
  return registers;
}();

constexpr AsmRegisterLetter RegisterLetters[] = {
    {'r', General}, {'b', General}, {'f', FloatOrder}, {'d', FloatOrder}};

constexpr AsmConstantLetter ConstantLetters[] = {
    {'I', [](std::int64_t number) { return fitsSigned(number, 16); }},
    {'J', [](std::int64_t number) { return number % 0x10000 == 0; }},
    {'K', [](std::int64_t number) { return fitsUnsigned(number, 16); }},
    {'L', [](std::int64_t number) { return number % 0x10000 == 0; }},
    {'M', [](std::int64_t number) { return number > 31; }},
    {'N', [](std::int64_t number) { return number > 0 && isLowMask(number * 2ULL - 1); }},
    {'O', [](std::int64_t number) { return number == 0; }},
    {'P', [](std::int64_t number) { return number > -0x8000 && number <= 0x8000; }},
};

/// The fields cr2 to cr4 are missing: a function must preserve them, and no prologue does.
constexpr std::string_view HarmlessClobbers[] = {"cc",  "cr0", "cr1", "cr5",
                                                 "cr6", "cr7", "xer", "ctr"};

Register registerNamed(std::string_view name) {
  for (unsigned number = 0; number < CR0.number(); ++number)
    if (RegisterNames[number].substr(1) == name)
      return Register::physical(number);
  return name == "lr" ? LR : Register();
}

std::string_view numberOf(Register reg) { return RegisterNames[reg.number()].substr(2); }

bool printRegister(std::string &out, const AsmPlace &place, char modifier) {
  std::size_t index = modifier == 'L' ? 1 : 0;
  if (index >= place.registers.size())
    return false;
  out += numberOf(place.registers[index]);
  return modifier == '\0' || modifier == 'L';
}

bool printAddress(std::string &out, const AsmPlace &place, char modifier) {
  if (place.frame) {
    printAsmFrameAddress(out, place, modifier == 'L' ? 4 : 0);
    return modifier == '\0' || modifier == 'L';
  }
  std::string_view base = numberOf(place.registers[0]);
  out += modifier == 'y' ? fmt::format("0, {}", base)
                         : fmt::format("{}({})", modifier == 'L' ? 4 : 0, base);
  return modifier == '\0' || modifier == 'a' || modifier == 'y' || modifier == 'L';
}

bool print(std::string &out, const AsmPlace &place, char modifier) {
  // These three print the letter that the mnemonic needs for an operand of this kind.
  if (modifier == 'I' || modifier == 'U' || modifier == 'X') {
    out += modifier == 'I' && place.kind == Kind::Constant ? "i" : "";
    return true;
  }
  if (place.kind == Kind::Constant) {
    printAsmConstant(out, place.constant);
    return modifier == '\0' || modifier == 'a';
  }
  return place.kind == Kind::Memory || modifier == 'a' ? printAddress(out, place, modifier)
                                                       : printRegister(out, place, modifier);
}

std::string setRegister(Register reg, unsigned number) {
  return fmt::format("li\t{}, {}\n", numberOf(reg), number);
}

constexpr AsmDialect Dialect = {
    .registerLetters = RegisterLetters,
    .constantLetters = ConstantLetters,
    .memoryLetters = "moQZ",
    .registerNamed = registerNamed,
    .harmlessClobbers = HarmlessClobbers,
    .alwaysClobbered = {Scratch, CR0, CA, CTR},
    .returnAddress = LR,
    .scratch = Scratch,
    .moveMnemonic = "mr",
    .jumpMnemonic = "b",
    .setRegister = setRegister,
    .print = print,
};

} // namespace

void addInlineAssembly(Target &target) { builderHooksOf(target).asmDialect = &Dialect; }

} // namespace dagwood::ppc
