/// \file
/// X86's integer instructions.
///
/// Most of them come in four widths and in several forms, so the table is one of families. Only
/// 64-bit mode has those for i64, and each mode has the rows for pointers of its own width. A form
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

/// Its registers are as wide as a pointer.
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
  constexpr ByWidth(Mnemonic byte, Mnemonic word, Mnemonic full, Mnemonic quad, Options... options)
      : i8(byte, GR8, options...), i16(word, GR16, options...), i32(full, GR32, options...),
        i64(quad, GR64, options...) {}

  constexpr const Family &operator[](ValueType type) const {
    return type == I32 ? i32 : type == I64 ? i64 : type == I8 ? i8 : i16;
  }

  Family i8, i16, i32, i64;
};

/// One family for each size of word. The narrower types make do with the 32-bit one.
template <class Family>
struct ByWord {
  template <class... Options>
  constexpr ByWord(Mnemonic full, Mnemonic quad, Options... options)
      : i32(full, GR32, options...), i64(quad, GR64, options...) {}
  constexpr const Family &operator[](ValueType type) const { return type == I64 ? i64 : i32; }
  Family i32, i64;
};

/// A family of one row, which \p Make describes.
template <Row (*Make)(Mnemonic, const RegisterClass &)>
struct Single : Row {
  constexpr Single(Mnemonic name, const RegisterClass &in) : Row(Make(name, in)) {}
};

/// Moves. Writing part of a register would wait for the rest of it, so these write all of it.
/// Writing 32 bits clears the rest, so for an i64, `ri` takes no negative number.
struct Move {
  constexpr Move(Mnemonic name, const RegisterClass &in)
      : rm(loading({in.type == I8    ? "movzbl"
                    : in.type == I16 ? "movzwl"
                                     : name,
                    in.type == I64 ? "{1}, {0}" : "{1}, {0:k}",
                    {def(in), Memory}})),
        mr(storing({name, "{0}, {1}", {use(in), Memory}})),
        mi(storing({name, "{0}, {1}", {Immediate, Memory}})),
        rr(Row(in.type == I64 ? name : "movl", in.type == I64 ? "{1}, {0}" : "{1:k}, {0:k}",
               {def(in), use(in)})
               .folding(0, mr)
               .folding(1, rm)),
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

/// How many low bits of its amount a shift of a \p type reads.
constexpr std::uint8_t amountBits(ValueType type) { return type == I64 ? 6 : 5; }

/// A shift or a rotation. A variable amount must be in %cl (`c`).
struct Shift {
  constexpr Shift(Mnemonic name, const RegisterClass &in, Meaning::Kind kind)
      : mi(updating(settingFlags({name, "{0}, {1}", {Immediate, Memory}}))),
        mc(updating(settingFlags({name, "{0}, {1}", {use(GR8, ECX), Memory}}))),
        ri(settingFlags({name, "{2}, {0}", {def(in), tiedUse(in), Immediate}})
               .folding(0, mi)
               .computing({kind, amountBits(in.type)})),
        rc(settingFlags({name, "{2}, {0}", {def(in), tiedUse(in), use(GR8, ECX)}})
               .folding(0, mc)
               .computing({kind, amountBits(in.type)})) {}
  Row mi, mc, ri, rc;
};

/// A shift that fills its first operand with bits from its second.
struct DoubleShift {
  constexpr DoubleShift(Mnemonic name, const RegisterClass &in)
      : rri(form(name, in, Immediate)), rrc(form(name, in, use(GR8, ECX))) {}
  Row rri, rrc;

private:
  static constexpr Row form(Mnemonic name, const RegisterClass &in, OperandInfo amount) {
    return settingFlags({name, "{3}, {2}, {0}", {def(in), tiedUse(in), use(in), amount}}).taking(3);
  }
};

/// An operation on %eax and one more operand, with results in %eax and %edx.
struct Widening {
  constexpr Widening(Mnemonic name, const RegisterClass &in, bool isDivision)
      : m(loading(form(name, in, Memory, isDivision))),
        r(form(name, in, use(in), isDivision).folding(3, m)) {}
  Row m, r;

private:
  static constexpr Row form(Mnemonic name, const RegisterClass &in, OperandInfo operand,
                            bool isDivision) {
    // A division first extends its dividend into %edx, so the divisor cannot be there.
    OperandInfo high = def(in, EDX);
    high.isEarlyClobber = isDivision;
    Row row = settingFlags({name, "{3}", {def(in, EAX), high, use(in, EAX), operand}});
    return isDivision ? row.with(Trait::SideEffects).taking(20) : row.taking(4);
  }
};

/// \p row, as a call in the mode whose pointers are of class \p word.
constexpr Row calling(Row row, const RegisterClass &word) {
  return row.with(Trait::Call).clobbering(word.type == I64 ? CallerSaved64 : CallerSaved);
}

/// A call to a symbol, to a register or through memory. The callee is its last operand.
struct Call {
  template <class... Before>
  constexpr Call(Mnemonic name, const RegisterClass &in, std::string_view syntax, Before... before)
      : m(calling({name, syntax, {before..., Memory}}, in).with(Trait::Loads)),
        r(calling({name, syntax, {before..., use(in)}}, in).folding(sizeof...(before), m)),
        i(calling({name, syntax, {before..., Immediate}}, in)) {}
  Row m, r, i;
};

inline constexpr ByWidth<Move> MOV("movb", "movw", "movl", "movq");
inline constexpr Convert MOVZX8("movzbl", GR32, GR8);
inline constexpr Convert MOVZX16("movzwl", GR32, GR16);
inline constexpr Convert MOVSX8("movsbl", GR32, GR8);
inline constexpr Convert MOVSX16("movswl", GR32, GR16);
constexpr Row loadAddress(Mnemonic name, const RegisterClass &in) {
  return Row(name, "{1}, {0}", {def(in), Memory}).with(Trait::Rematerializable);
}
inline constexpr ByWord<Single<loadAddress>> LEA("leal", "leaq");

inline constexpr ByWidth<Binary> ADD("addb", "addw", "addl", "addq", Commutative);
inline constexpr ByWidth<Binary> SUB("subb", "subw", "subl", "subq", Ordered);
inline constexpr ByWidth<Binary> ADC("adcb", "adcw", "adcl", "adcq", Commutative,
                                     RegisterSet{EFLAGS});
inline constexpr ByWidth<Binary> SBB("sbbb", "sbbw", "sbbl", "sbbq", Ordered, RegisterSet{EFLAGS});
inline constexpr ByWidth<Binary> AND("andb", "andw", "andl", "andq", Commutative);
inline constexpr ByWidth<Binary> OR("orb", "orw", "orl", "orq", Commutative);
inline constexpr ByWidth<Binary> XOR("xorb", "xorw", "xorl", "xorq", Commutative);
inline constexpr ByWidth<Unary> NEG("negb", "negw", "negl", "negq");
inline constexpr ByWidth<Unary> NOT("notb", "notw", "notl", "notq");

inline constexpr ByWidth<Shift> SHL("shlb", "shlw", "shll", "shlq", Meaning::Kind::ShiftLeft);
inline constexpr ByWidth<Shift> SHR("shrb", "shrw", "shrl", "shrq", Meaning::Kind::ShiftRight);
inline constexpr ByWidth<Shift> SAR("sarb", "sarw", "sarl", "sarq",
                                    Meaning::Kind::ShiftRightSigned);
inline constexpr ByWidth<Shift> ROL("rolb", "rolw", "roll", "rolq", Meaning::Kind::RotateLeft);
inline constexpr ByWidth<Shift> ROR("rorb", "rorw", "rorl", "rorq", Meaning::Kind::RotateRight);
inline constexpr ByWord<DoubleShift> SHLD("shldl", "shldq");
inline constexpr ByWord<DoubleShift> SHRD("shrdl", "shrdq");

constexpr Row inPlace(Mnemonic name, const RegisterClass &in) {
  return {name, "{0}", {def(in), tiedUse(in)}};
}
inline constexpr ByWord<Single<inPlace>> BSWAP("bswapl", "bswapq");

/// Finds a set bit. For zero, it sets the zero flag and gives no result.
struct Scan : Convert {
  constexpr Scan(Mnemonic name, const RegisterClass &in) : Convert(name, in, in, {EFLAGS}) {}
};
inline constexpr ByWord<Scan> BSF("bsfl", "bsfq");
inline constexpr ByWord<Scan> BSR("bsrl", "bsrq");

/// The low half of a product.
struct Multiply {
  constexpr Multiply(Mnemonic name, const RegisterClass &in)
      : rm(loading(settingFlags({name, "{2}, {0}", {def(in), tiedUse(in), Memory}}).taking(3))),
        rr(settingFlags({name, "{2}, {0}", {def(in), tiedUse(in), use(in)}})
               .taking(3)
               .commuting(1)
               .folding(2, rm)),
        rmi(loading(settingFlags({name, "{4}, {1}, {0}", {def(in), Memory, Immediate}}).taking(3))),
        ri(settingFlags({name, "{2}, {1}, {0}", {def(in), use(in), Immediate}})
               .taking(3)
               .folding(1, rmi)) {}
  Row rm, rr, rmi, ri;
};
inline constexpr ByWord<Multiply> IMULLow("imull", "imulq");
inline constexpr ByWord<Widening> MUL("mull", "mulq", false);
inline constexpr ByWord<Widening> IMUL("imull", "imulq", false);
inline constexpr ByWord<Widening> DIV("xorl\t%edx, %edx\ndivl", "xorl\t%edx, %edx\ndivq", true);
inline constexpr ByWord<Widening> IDIV("cltd\nidivl", "cqto\nidivq", true);

inline constexpr ByWidth<Compare> CMP("cmpb", "cmpw", "cmpl", "cmpq");
inline constexpr ByWidth<Compare> TEST("testb", "testw", "testl", "testq");
/// A comparison with zero, which is shorter as a `test` while its operand is in a register.
struct CompareWithZero {
  constexpr CompareWithZero(Mnemonic name, const RegisterClass &in)
      : m(loading(settingFlags({CMP[in.type].mi.mnemonic, "$0, {0}", {Memory}}))),
        r(settingFlags({name, "{0}, {0}", {use(in)}}).folding(0, m)) {}
  Row m, r;
};
inline constexpr ByWidth<CompareWithZero> CMP0("testb", "testw", "testl", "testq");

inline constexpr auto SETm = storing(readingFlags({"set{0:c}", "{1}", {Code, Memory}}));
inline constexpr auto SETr = readingFlags({"set{1:c}", "{0}", {def(GR8), Code}}).folding(0, SETm);

/// Overwrites its first operand with its second, if the condition holds.
struct ConditionalMove {
  constexpr ConditionalMove(Mnemonic name, const RegisterClass &in)
      : rm(loading(readingFlags({in.type == I64 ? "cmov{5:c}q" : "cmov{5:c}l",
                                 "{2}, {0}",
                                 {def(in), tiedUse(in), Memory, Code}}))),
        rr(readingFlags({name, "{2}, {0}", {def(in), tiedUse(in), use(in), Code}}).folding(2, rm)) {
  }
  Row rm, rr;
};
inline constexpr ByWord<ConditionalMove> CMOV("cmov{3:c}l", "cmov{3:c}q");

/// A jump to a register or through memory.
struct IndirectJump {
  constexpr IndirectJump(Mnemonic name, const RegisterClass &in)
      : m(loading({name, "{0:t}", {Memory}}).with(Trait::Branch)),
        r(Row(name, "{0:t}", {use(in)}).with(Trait::Branch).folding(0, m)) {}
  Row m, r;
};

inline constexpr auto JMP = Row("jmp", "{0}", {blockField()}).with(Trait::Branch);
inline constexpr ByWord<IndirectJump> JMPIndirect("jmpl", "jmpq");
inline constexpr auto JCC = readingFlags({"j{0:c}", "{1}", {Code, blockField()}})
                                .with(Trait::Branch)
                                .with(Trait::Conditional);
inline constexpr ByWord<Call> CALL("calll", "callq", "{0:t}");
/// For a callee that pops some of its arguments. The frame needs those bytes back.
inline constexpr Call CALLPopping("calll", GR32, "{1:t}\nsubl\t{0}, %esp", Immediate);
constexpr Row returning(Mnemonic name, const RegisterClass &) {
  return Row(name, "", {}).with(Trait::Return);
}
inline constexpr ByWord<Single<returning>> RET("retl", "retq");
inline constexpr auto RETPopping = Row("retl", "{0}", {Immediate}).with(Trait::Return);
inline constexpr auto UD2 = Row("ud2", "", {}).with(Trait::SideEffects);

/// The instructions that move the stack pointer, each with one register.
struct StackRows {
  constexpr StackRows(Mnemonic move, const RegisterClass &in)
      : push(storing({in.type == I64 ? "pushq" : "pushl", "{0}", {use(in)}}).clobbering({ESP})),
        pop(loading({in.type == I64 ? "popq" : "popl", "{0}", {def(in)}}).clobbering({ESP})),
        set(Row(move, in.type == I64 ? "{0}, %rsp" : "{0}, %esp", {use(in)})
                .with(Trait::SideEffects)
                .clobbering({ESP})) {}
  Row push, pop, set;
};
inline constexpr ByWord<StackRows> STACK("movl", "movq");
/// Copies %ecx bytes from %esi to %edi.
constexpr Row copyBytes(Mnemonic name, const RegisterClass &in) {
  return updating({name, "", {use(in, EDI), use(in, ESI), use(in, ECX)}})
      .clobbering({EDI, ESI, ECX});
}
inline constexpr ByWord<Single<copyBytes>> REPMOVS("rep movsb", "rep movsb");

} // namespace dagwood::x86
