/// \file
/// X86's constraint letters and operand modifiers, as gcc's manual lists them.
#include "Registers.h"

#include "dagwood/SelectionDAG/AsmDialect.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

using Kind = AsmPlace::Kind;

/// %ebp is a last resort, because the function may turn out to need a frame pointer.
constexpr Register General[] = {EAX, ECX, EDX, EBX, ESI, EDI};
constexpr Register Accumulator[] = {EAX, EDX};

constexpr AsmRegisterLetter RegisterLetters[] = {
    {'r', General},          {'R', General},          {'l', General},
    {'q', ByteOrder},        {'Q', ByteOrder},        {'A', Accumulator},
    {'a', {General, 1}},     {'c', {General + 1, 1}}, {'d', {General + 2, 1}},
    {'b', {General + 3, 1}}, {'S', {General + 4, 1}}, {'D', {General + 5, 1}},
    {'x', FloatOrder},       {'v', FloatOrder},
};

template <std::int64_t Least, std::int64_t Most>
bool isBetween(std::int64_t number) {
  return number >= Least && number <= Most;
}

constexpr AsmConstantLetter ConstantLetters[] = {
    {'I', isBetween<0, 31>},
    {'J', isBetween<0, 63>},
    {'K', isBetween<-128, 127>},
    {'L', [](std::int64_t number) { return number == 0xFF || number == 0xFFFF; }},
    {'M', isBetween<0, 3>},
    {'N', isBetween<0, 255>},
    {'O', isBetween<0, 127>},
    {'e', isBetween<INT32_MIN, INT32_MAX>},
    {'Z', isBetween<0, UINT32_MAX>},
};

constexpr std::string_view HarmlessClobbers[] = {
    "cc",    "flags", "eflags", "dirflag", "fpsr",  "fpcr",  "st",  "st(1)",
    "st(2)", "st(3)", "st(4)",  "st(5)",   "st(6)", "st(7)", "mm0", "mm1",
    "mm2",   "mm3",   "mm4",    "mm5",     "mm6",   "mm7"};

/// The name of the part of \p reg that the modifier \p part means, or nothing if it has none.
std::string nameOf(Register reg, char part) {
  constexpr std::string_view Words[] = {"ax", "cx", "dx", "bx", "sp", "bp", "si", "di"};
  if (reg.number() >= std::size(Words))
    return part == 'k' || part == 'x' ? fmt::format("xmm{}", reg.number() - xmm(0).number()) : "";
  std::string word(Words[reg.number()]);
  if (part == 'b' || part == 'h')
    return GR8.members.contains(reg) ? std::string{word[0], part == 'b' ? 'l' : 'h'} : "";
  return part == 'w' ? word : part == 'k' || part == 'q' ? 'e' + word : "";
}

Register registerNamed(std::string_view name) {
  for (unsigned number = 0; number < EFLAGS.number() && !name.empty(); ++number)
    for (char part : {'b', 'w', 'k'})
      if (nameOf(Register::physical(number), part) == name)
        return Register::physical(number);
  return {};
}

bool printRegister(std::string &out, Register reg, char part) {
  std::string name = nameOf(reg, part);
  out += '%' + name;
  return !name.empty();
}

/// Prints the memory that lies \p offset bytes past where \p place points.
bool printAddress(std::string &out, const AsmPlace &place, std::int64_t offset) {
  if (place.frame) {
    printAsmFrameAddress(out, place, offset);
    return true;
  }
  offset += place.constant.offset;
  if (place.registers.empty() || offset != 0)
    printAsmConstant(out, {place.constant.symbol, nullptr, offset});
  if (!place.registers.empty())
    out += fmt::format("(%{})", nameOf(place.registers[0], 'k'));
  return true;
}

bool print(std::string &out, const AsmPlace &place, char modifier) {
  auto isOneOf = [&](std::string_view letters) {
    return modifier == '\0' || letters.find(modifier) != std::string_view::npos;
  };
  if (modifier == 'z') {
    out += place.bits <= 8 ? 'b' : place.bits <= 16 ? 'w' : place.bits <= 32 ? 'l' : 'q';
    return true;
  }
  if (std::size_t suffix = std::string_view("BWLQST").find(modifier);
      suffix != std::string_view::npos) {
    out += "bwllst"[suffix];
    return true;
  }
  if (modifier == 'A') {
    out += '*';
    return place.kind != Kind::Constant && print(out, place, '\0');
  }
  if (modifier == 'V' && place.kind == Kind::Register) {
    out += nameOf(place.registers[0], 'k');
    return true;
  }
  if (modifier == 'a' || modifier == 'E')
    return printAddress(out, place, 0);
  if (place.kind == Kind::Memory)
    return isOneOf("bhwkqxPpXH") && printAddress(out, place, modifier == 'H' ? 8 : 0);
  if (place.kind == Kind::Register) {
    char natural = place.bits <= 8 ? 'b' : place.bits <= 16 ? 'w' : 'k';
    return printRegister(out, place.registers[0], isOneOf("PpX") ? natural : modifier);
  }
  if (isOneOf("bhwkq"))
    out += '$';
  printAsmConstant(out, place.constant);
  return isOneOf("bhwkqPp");
}

constexpr AsmDialect Dialect = {
    .registerLetters = RegisterLetters,
    .constantLetters = ConstantLetters,
    .memoryLetters = "moV",
    .addressesSymbols = true,
    .registerNamed = registerNamed,
    .harmlessClobbers = HarmlessClobbers,
    .alwaysClobbered = {EFLAGS},
    .print = print,
};

} // namespace

void addInlineAssembly(Target &target) { builderHooksOf(target).asmDialect = &Dialect; }

} // namespace dagwood::x86
