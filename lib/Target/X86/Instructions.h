/// \file
/// X86's integer instructions.
///
/// Most of them come in three widths and in several forms, so the table is one of families. A form
/// is named for its operands, destination first: `r` is a register, `i` an immediate and `m`
/// memory. Patterns choose among the register forms, and each of those names the memory forms that
/// it may become when a load or a spill is folded into it.
///
/// In a template, style `k` is a register's 32-bit name, `c` a condition and `t` a jump's target.
#pragma once

#include "Registers.h"
#include "dagwood/Target/InstructionInfo.h"

namespace dagwood::x86 {

/// What an instruction can ask of the flags, numbered as the machine does: bit 0 inverts it.
enum class Cc : std::uint8_t { O, NO, B, AE, E, NE, BE, A, S, NS, P, NP, L, GE, LE, G };

/// The condition that holds just when \p cc does not.
constexpr Cc inverse(Cc cc) { return static_cast<Cc>(static_cast<unsigned>(cc) ^ 1); }

using Row = InstructionInfo;
using Mnemonic = std::string_view;

inline constexpr OperandInfo Memory = addressField(GR32);
inline constexpr OperandInfo Immediate = immediateField();
inline constexpr OperandInfo Code = conditionField();

constexpr Row loading(Row row) { return row.with(Trait::Loads).taking(row.latency + 3); }
constexpr Row storing(Row row) { return row.with(Trait::Stores); }
constexpr Row updating(Row row) { return storing(loading(row)); }
constexpr Row settingFlags(Row row) { return row.clobbering({EFLAGS}); }
constexpr Row readingFlags(Row row) { return row.reading({EFLAGS}); }

/// One family for each integer type.
template <class Family>
struct ByWidth {
  template <class... Options>
  constexpr ByWidth(Mnemonic byte, Mnemonic word, Mnemonic full, Options... options)
      : i8(byte, GR8, options...), i16(word, GR16, options...), i32(full, GR32, options...) {}

  constexpr const Family &operator[](ValueType type) const {
    return type == I32 ? i32 : type == I8 ? i8 : i16;
  }

  Family i8, i16, i32;
};

/// Moves. Writing part of a register would wait for the rest of it, so these write all of it.
struct Move {
  constexpr Move(Mnemonic name, const RegisterClass &in)
      : rm(loading({in.type == I32  ? "movl"
                    : in.type == I8 ? "movzbl"
                                    : "movzwl",
                    "{1}, {0:k}",
                    {def(in), Memory}})),
        mr(storing({name, "{0}, {1}", {use(in), Memory}})),
        mi(storing({name, "{0}, {1}", {Immediate, Memory}})),
        rr(Row("movl", "{1:k}, {0:k}", {def(in), use(in)}).folding(0, mr).folding(1, rm)),
        ri(Row("movl", "{1}, {0:k}", {def(in), Immediate})
               .with(Trait::Rematerializable)
               .folding(0, mi)) {}
  Row rm, mr, mi, rr, ri;
};

/// An operation whose result goes in a register of its own.
struct Convert {
  constexpr Convert(Mnemonic name, const RegisterClass &to, const RegisterClass &from,
                    RegisterSet clobbers = {})
      : rm(loading({name, "{1}, {0}", {def(to), Memory}}).clobbering(clobbers)),
        rr(Row(name, "{1}, {0}", {def(to), use(from)}).clobbering(clobbers).folding(1, rm)) {}
  Row rm, rr;
};

/// An operation that overwrites its only operand.
struct Unary {
  constexpr Unary(Mnemonic name, const RegisterClass &in)
      : m(updating(settingFlags({name, "{0}", {Memory}}))),
        r(settingFlags({name, "{0}", {def(in), tiedUse(in)}}).folding(0, m)) {}
  Row m, r;
};

/// Whether the operands of a Binary may change places.
enum Symmetry : std::int8_t { Ordered = -1, Commutative = 1 };

/// An operation that overwrites its first operand, and may read the flags.
struct Binary {
  constexpr Binary(Mnemonic name, const RegisterClass &in, Symmetry symmetry,
                   RegisterSet reads = {})
      : rm(loading(form(name, "{2}, {0}", {def(in), tiedUse(in), Memory}, reads))),
        mr(updating(form(name, "{0}, {1}", {use(in), Memory}, reads))),
        mi(updating(form(name, "{0}, {1}", {Immediate, Memory}, reads))),
        rr(form(name, "{2}, {0}", {def(in), tiedUse(in), use(in)}, reads)
               .commuting(symmetry)
               .folding(0, mr)
               .folding(2, rm)),
        ri(form(name, "{2}, {0}", {def(in), tiedUse(in), Immediate}, reads).folding(0, mi)) {}
  Row rm, mr, mi, rr, ri;

private:
  static constexpr Row form(Mnemonic name, std::string_view syntax,
                            std::initializer_list<OperandInfo> operands, RegisterSet reads) {
    return settingFlags({name, syntax, operands}).reading(reads);
  }
};

/// An operation that only sets the flags.
struct Compare {
  constexpr Compare(Mnemonic name, const RegisterClass &in)
      : rm(loading(settingFlags({name, "{1}, {0}", {use(in), Memory}}))),
        mr(loading(settingFlags({name, "{0}, {1}", {use(in), Memory}}))),
        mi(loading(settingFlags({name, "{0}, {1}", {Immediate, Memory}}))),
        rr(settingFlags({name, "{1}, {0}", {use(in), use(in)}}).folding(0, mr).folding(1, rm)),
        ri(settingFlags({name, "{1}, {0}", {use(in), Immediate}}).folding(0, mi)) {}
  Row rm, mr, mi, rr, ri;
};

/// A shift or a rotation. A variable amount must be in %cl (`c`).
struct Shift {
  constexpr Shift(Mnemonic name, const RegisterClass &in, Meaning::Kind kind)
      : mi(updating(settingFlags({name, "{0}, {1}", {Immediate, Memory}}))),
        mc(updating(settingFlags({name, "{0}, {1}", {use(GR8, ECX), Memory}}))),
        ri(settingFlags({name, "{2}, {0}", {def(in), tiedUse(in), Immediate}})
               .folding(0, mi)
               .computing({kind, 5})),
        rc(settingFlags({name, "{2}, {0}", {def(in), tiedUse(in), use(GR8, ECX)}})
               .folding(0, mc)
               .computing({kind, 5})) {}
  Row mi, mc, ri, rc;
};

/// A shift that fills its first operand with bits from its second.
struct DoubleShift {
  constexpr explicit DoubleShift(Mnemonic name)
      : rri(form(name, Immediate)), rrc(form(name, use(GR8, ECX))) {}
  Row rri, rrc;

private:
  static constexpr Row form(Mnemonic name, OperandInfo amount) {
    return settingFlags({name, "{3}, {2}, {0}", {def(GR32), tiedUse(GR32), use(GR32), amount}})
        .taking(3);
  }
};

/// An operation on %eax and one more operand, with results in %eax and %edx.
struct Widening {
  constexpr Widening(Mnemonic name, std::string_view syntax, bool isDivision)
      : m(loading(form(name, syntax, Memory, isDivision))),
        r(form(name, syntax, use(GR32), isDivision).folding(3, m)) {}
  Row m, r;

private:
  static constexpr Row form(Mnemonic name, std::string_view syntax, OperandInfo operand,
                            bool isDivision) {
    // A division first extends its dividend into %edx, so the divisor cannot be there.
    OperandInfo high = def(GR32, EDX);
    high.isEarlyClobber = isDivision;
    Row row = settingFlags({name, syntax, {def(GR32, EAX), high, use(GR32, EAX), operand}});
    return isDivision ? row.with(Trait::SideEffects).taking(20) : row.taking(4);
  }
};

/// A call to a symbol, to a register or through memory. The callee is its last operand.
struct Call {
  template <class... Before>
  constexpr Call(std::string_view syntax, Before... before)
      : m(form(syntax, {before..., Memory}).with(Trait::Loads)),
        r(form(syntax, {before..., use(GR32)}).folding(sizeof...(before), m)),
        i(form(syntax, {before..., Immediate})) {}
  Row m, r, i;

private:
  static constexpr Row form(std::string_view syntax, std::initializer_list<OperandInfo> operands) {
    return Row("calll", syntax, operands).with(Trait::Call).clobbering(CallerSaved);
  }
};

inline constexpr ByWidth<Move> MOV("movb", "movw", "movl");
inline constexpr Convert MOVZX8("movzbl", GR32, GR8);
inline constexpr Convert MOVZX16("movzwl", GR32, GR16);
inline constexpr Convert MOVSX8("movsbl", GR32, GR8);
inline constexpr Convert MOVSX16("movswl", GR32, GR16);
inline constexpr auto LEA =
    Row("leal", "{1}, {0}", {def(GR32), Memory}).with(Trait::Rematerializable);

inline constexpr ByWidth<Binary> ADD("addb", "addw", "addl", Commutative);
inline constexpr ByWidth<Binary> SUB("subb", "subw", "subl", Ordered);
inline constexpr ByWidth<Binary> ADC("adcb", "adcw", "adcl", Commutative, RegisterSet{EFLAGS});
inline constexpr ByWidth<Binary> SBB("sbbb", "sbbw", "sbbl", Ordered, RegisterSet{EFLAGS});
inline constexpr ByWidth<Binary> AND("andb", "andw", "andl", Commutative);
inline constexpr ByWidth<Binary> OR("orb", "orw", "orl", Commutative);
inline constexpr ByWidth<Binary> XOR("xorb", "xorw", "xorl", Commutative);
inline constexpr ByWidth<Unary> NEG("negb", "negw", "negl");
inline constexpr ByWidth<Unary> NOT("notb", "notw", "notl");

inline constexpr ByWidth<Shift> SHL("shlb", "shlw", "shll", Meaning::Kind::ShiftLeft);
inline constexpr ByWidth<Shift> SHR("shrb", "shrw", "shrl", Meaning::Kind::ShiftRight);
inline constexpr ByWidth<Shift> SAR("sarb", "sarw", "sarl", Meaning::Kind::ShiftRightSigned);
inline constexpr ByWidth<Shift> ROL("rolb", "rolw", "roll", Meaning::Kind::RotateLeft);
inline constexpr ByWidth<Shift> ROR("rorb", "rorw", "rorl", Meaning::Kind::RotateRight);
inline constexpr DoubleShift SHLD("shldl");
inline constexpr DoubleShift SHRD("shrdl");
inline constexpr Row BSWAP("bswapl", "{0}", {def(GR32), tiedUse(GR32)});
// For zero, these two set the zero flag and give no result.
inline constexpr Convert BSF("bsfl", GR32, GR32, {EFLAGS});
inline constexpr Convert BSR("bsrl", GR32, GR32, {EFLAGS});

inline constexpr auto IMULrm =
    loading(settingFlags({"imull", "{2}, {0}", {def(GR32), tiedUse(GR32), Memory}}).taking(3));
inline constexpr auto IMULrr =
    settingFlags({"imull", "{2}, {0}", {def(GR32), tiedUse(GR32), use(GR32)}})
        .taking(3)
        .commuting(1)
        .folding(2, IMULrm);
inline constexpr auto IMULrmi =
    loading(settingFlags({"imull", "{4}, {1}, {0}", {def(GR32), Memory, Immediate}}).taking(3));
inline constexpr auto IMULrri =
    settingFlags({"imull", "{2}, {1}, {0}", {def(GR32), use(GR32), Immediate}})
        .taking(3)
        .folding(1, IMULrmi);
inline constexpr Widening MUL("mull", "{3}", false);
inline constexpr Widening IMUL("imull", "{3}", false);
inline constexpr Widening DIV("xorl\t%edx, %edx\ndivl", "{3}", true);
inline constexpr Widening IDIV("cltd\nidivl", "{3}", true);

inline constexpr ByWidth<Compare> CMP("cmpb", "cmpw", "cmpl");
inline constexpr ByWidth<Compare> TEST("testb", "testw", "testl");
/// A comparison with zero, which is shorter as a `test` while its operand is in a register.
struct CompareWithZero {
  constexpr CompareWithZero(Mnemonic name, const RegisterClass &in)
      : m(loading(settingFlags({CMP[in.type].mi.mnemonic, "$0, {0}", {Memory}}))),
        r(settingFlags({name, "{0}, {0}", {use(in)}}).folding(0, m)) {}
  Row m, r;
};
inline constexpr ByWidth<CompareWithZero> CMP0("testb", "testw", "testl");

inline constexpr auto SETm = storing(readingFlags({"set{0:c}", "{1}", {Code, Memory}}));
inline constexpr auto SETr = readingFlags({"set{1:c}", "{0}", {def(GR8), Code}}).folding(0, SETm);
inline constexpr auto CMOVrm =
    loading(readingFlags({"cmov{5:c}l", "{2}, {0}", {def(GR32), tiedUse(GR32), Memory, Code}}));
inline constexpr auto CMOVrr =
    readingFlags({"cmov{3:c}l", "{2}, {0}", {def(GR32), tiedUse(GR32), use(GR32), Code}})
        .folding(2, CMOVrm);

inline constexpr auto JMP = Row("jmp", "{0}", {blockField()}).with(Trait::Branch);
inline constexpr auto JMPm = loading({"jmpl", "{0:t}", {Memory}}).with(Trait::Branch);
inline constexpr auto JMPr = Row("jmpl", "{0:t}", {use(GR32)}).with(Trait::Branch).folding(0, JMPm);
inline constexpr auto JCC = readingFlags({"j{0:c}", "{1}", {Code, blockField()}})
                                .with(Trait::Branch)
                                .with(Trait::Conditional);
inline constexpr Call CALL("{0:t}");
/// For a callee that pops some of its arguments. The frame needs those bytes back.
inline constexpr Call CALLPopping("{1:t}\nsubl\t{0}, %esp", Immediate);
inline constexpr auto RET = Row("retl", "", {}).with(Trait::Return);
inline constexpr auto RETPopping = Row("retl", "{0}", {Immediate}).with(Trait::Return);
inline constexpr auto UD2 = Row("ud2", "", {}).with(Trait::SideEffects);

inline constexpr auto PUSH = storing({"pushl", "{0}", {use(GR32)}}).clobbering({ESP});
inline constexpr auto POP = loading({"popl", "{0}", {def(GR32)}}).clobbering({ESP});
inline constexpr auto MOVToStackPointer =
    Row("movl", "{0}, %esp", {use(GR32)}).with(Trait::SideEffects).clobbering({ESP});
/// Copies %ecx bytes from %esi to %edi.
inline constexpr auto REPMOVS =
    updating({"rep movsb", "", {use(GR32, EDI), use(GR32, ESI), use(GR32, ECX)}})
        .clobbering({EDI, ESI, ECX});

} // namespace dagwood::x86
