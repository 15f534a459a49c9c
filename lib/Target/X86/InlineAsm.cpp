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

constexpr Register General64[] = {EAX,   ECX,   EDX, ESI,   EDI,   r(8),  r(9),
                                  r(10), r(11), EBX, r(12), r(13), r(14), r(15)};
/// The first row for a letter is the one that counts.
constexpr auto RegisterLetters64 = [] {
  std::array<AsmRegisterLetter, 5 + std::size(RegisterLetters)> letters = {{{'r', General64},
                                                                            {'l', General64},
                                                                            {'q', General64},
                                                                            {'x', FloatOrder64},
                                                                            {'v', FloatOrder64}}};
  std::ranges::copy(RegisterLetters, letters.begin() + 5);
  return letters;
}();

template <std::int64_t Least, std::int64_t Most>
bool isBetween(std::int64_t number) {
  return number >= Least && number <= Most;
}

constexpr AsmConstantLetter ConstantLetters[] = {
    {'I', isBetween<0, 31>},
    {'J', isBetween<0, 63>},
    {'K', isBetween<-128, 127>},
    {'L',
     [](std::int64_t number) {
       return number == 0xFF || number == 0xFFFF || number == 0xFFFFFFFF;
     }},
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
template <bool Is64Bit>
std::string partOf(Register reg, char part) {
  if (isSse(reg))
    return std::string(part == 'k' || part == 'q' || part == 'x' ? nameOf(reg, F64) : "");
  bool hasByte = GR8.members.contains(reg);
  if (part == 'h')
    return hasByte ? fmt::format("%{}h", nameOf(reg, I8)[1]) : "";
  if (part == 'b')
    return std::string(hasByte || Is64Bit ? nameOf(reg, I8) : "");
  if (part == 'q' && Is64Bit)
    return std::string(nameOf(reg, I64));
  return std::string(part == 'w'                  ? nameOf(reg, I16)
                     : part == 'k' || part == 'q' ? nameOf(reg, I32)
                                                  : "");
}

/// Whoever asks goes on to check that the mode has the register.
Register registerNamed(std::string_view name) {
  if (name.starts_with("ymm") || name.starts_with("zmm"))
    return registerNamed(fmt::format("x{}", name.substr(1)));
  for (unsigned number = 0; number < EFLAGS.number(); ++number)
    for (ValueType type : {I8, I16, I32, I64})
      if (nameOf(Register::physical(number), type).substr(1) == name)
        return Register::physical(number);
  return {};
}

template <bool Is64Bit>
bool printRegister(std::string &out, Register reg, char part) {
  std::string name = partOf<Is64Bit>(reg, part);
  out += name;
  return !name.empty();
}

/// Prints the memory that lies \p offset bytes past where \p place points.
template <bool Is64Bit>
bool printAddress(std::string &out, const AsmPlace &place, std::int64_t offset) {
  if (place.frame) {
    printAsmFrameAddress(out, place, offset);
    return true;
  }
  offset += place.constant.offset;
  if (place.registers.empty() || offset != 0)
    printAsmConstant(out, {place.constant.symbol, nullptr, offset});
  if (!place.registers.empty())
    out += fmt::format("({})", partOf<Is64Bit>(place.registers[0], 'q'));
  else if (Is64Bit && place.constant.symbol)
    out += "(%rip)";
  return true;
}

template <bool Is64Bit>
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
    out += (Is64Bit ? "bwlqst" : "bwllst")[suffix];
    return true;
  }
  if (modifier == 'A') {
    out += '*';
    return place.kind != Kind::Constant && print<Is64Bit>(out, place, '\0');
  }
  if (modifier == 'V' && place.kind == Kind::Register) {
    out += partOf<Is64Bit>(place.registers[0], 'q').substr(1);
    return true;
  }
  if (modifier == 'a' || modifier == 'E')
    return printAddress<Is64Bit>(out, place, 0);
  if (place.kind == Kind::Memory && place.constant.symbol && (modifier == 'P' || modifier == 'p'))
    return printAddress<false>(out, place, 0); // The bare symbol.
  if (place.kind == Kind::Memory)
    return isOneOf("bhwkqxPpXH") && printAddress<Is64Bit>(out, place, modifier == 'H' ? 8 : 0);
  if (place.kind == Kind::Register) {
    char natural = place.bits <= 8 ? 'b' : place.bits <= 16 ? 'w' : place.bits <= 32 ? 'k' : 'q';
    return printRegister<Is64Bit>(out, place.registers[0], isOneOf("PpX") ? natural : modifier);
  }
  if (isOneOf("bhwkq"))
    out += '$';
  printAsmConstant(out, place.constant);
  return isOneOf("bhwkqPp");
}

std::string setRegister(Register reg, unsigned number) {
  return fmt::format("movl\t${}, {}\n", number, nameOf(reg, I32));
}

std::string readFlag(std::string_view condition, Register reg) {
  constexpr std::string_view Conditions[] = {"a",  "ae", "b",  "be", "c", "e", "g",
                                             "ge", "l",  "le", "o",  "p", "s", "z"};
  if (std::ranges::count(Conditions, condition.substr(condition.starts_with('n') ? 1 : 0)) == 0)
    return "";
  return fmt::format("set{0}\t{1}\nmovzbl\t{1}, {2}\n", condition, nameOf(reg, I8),
                     nameOf(reg, I32));
}

template <bool Is64Bit>
constexpr AsmDialect Dialect = {
    .registerLetters =
        Is64Bit ? std::span<const AsmRegisterLetter>(RegisterLetters64) : RegisterLetters,
    .constantLetters = ConstantLetters,
    .memoryLetters = "moV",
    .addressesSymbols = true,
    .registerNamed = registerNamed,
    .harmlessClobbers = HarmlessClobbers,
    .alwaysClobbered = {EFLAGS},
    .jumpMnemonic = "jmp",
    .setRegister = setRegister,
    .readFlag = readFlag,
    .print = print<Is64Bit>,
};

} // namespace

void addInlineAssembly(Target &target) {
  builderHooksOf(target).asmDialect = target.wordType() == I64 ? &Dialect<true> : &Dialect<false>;
}

} // namespace dagwood::x86
