/// \file
/// The rows of PowerPC's instructions on 32-bit integers.
///
/// Syntax.cpp explains the styles that the templates use.
#pragma once

#include "Registers.h"
#include "dagwood/Target/InstructionInfo.h"

namespace dagwood::ppc {

/// What a conditional branch asks of CR0: one of its four bits, set or clear.
enum class Test : std::uint8_t { LT, GE, GT, LE, EQ, NE, UN, NU };
/// The test that passes just when \p test fails.
constexpr Test inverse(Test test) {
  using enum Test;
  constexpr Test Inverses[] = {GE, LT, LE, GT, NE, EQ, NU, UN};
  return Inverses[static_cast<unsigned>(test)];
}
/// The bit of the condition register that \p test reads, counted from the most significant.
constexpr unsigned bitOf(Test test) { return static_cast<unsigned>(test) / 2; }
/// Whether \p test passes when its bit is clear.
constexpr bool isNegated(Test test) { return static_cast<unsigned>(test) % 2 != 0; }

/// The values of MachineOperand::relocation.
enum Relocation : std::uint8_t {
  WholeAddress,
  HighAdjusted, ///< `@ha`: the high half, plus one if adding the signed low half will borrow.
  LowHalf,      ///< `@l`.
};

/// \name The shapes that most rows have
/// @{
constexpr InstructionInfo unary(std::string_view mnemonic, const RegisterClass &in = GPR) {
  return {mnemonic, "{0}, {1}", {def(in), use(in)}};
}
constexpr InstructionInfo binary(std::string_view mnemonic, const RegisterClass &in = GPR) {
  return {mnemonic, "{0}, {1}, {2}", {def(in), use(in), use(in)}};
}
constexpr InstructionInfo withImmediate(std::string_view mnemonic) {
  return {mnemonic, "{0}, {1}, {2}", {def(GPR), use(GPR), immediateField()}};
}
constexpr InstructionInfo constantRow(std::string_view mnemonic, std::string_view syntax) {
  return InstructionInfo(mnemonic, syntax, {def(GPR), immediateField()})
      .with(Trait::Rematerializable);
}
constexpr InstructionInfo loadRow(std::string_view mnemonic, const RegisterClass &in = GPR) {
  return InstructionInfo(mnemonic, "{0}, {1}", {def(in), addressField(GPR)})
      .with(Trait::Loads)
      .taking(3);
}
constexpr InstructionInfo storeRow(std::string_view mnemonic, const RegisterClass &in = GPR) {
  return InstructionInfo(mnemonic, "{0}, {1}", {use(in), addressField(GPR)}).with(Trait::Stores);
}
constexpr InstructionInfo compareRow(std::string_view mnemonic, OperandInfo right) {
  return InstructionInfo(mnemonic, "{0}, {1}", {use(GPR), right}).clobbering({CR0});
}
/// The result starts as operand 1 and keeps that value if the test passes. The branch is inside
/// the row, so selection never has to split a block.
constexpr InstructionInfo selectRow(std::string_view syntax, const RegisterClass &in) {
  return InstructionInfo("b{3:c}", syntax, {def(in), tiedUse(in), use(in), conditionField()})
      .reading({CR0})
      .shownAs("select_{3:c}");
}
constexpr InstructionInfo conditionalRow(std::string_view mnemonic, std::string_view syntax) {
  return InstructionInfo(mnemonic, syntax, {conditionField(), blockField()})
      .with(Trait::Branch)
      .with(Trait::Conditional)
      .reading({CR0});
}
/// @}

inline constexpr auto MR = unary("mr");
inline constexpr auto LI = constantRow("li", "{0}, {1}");
inline constexpr auto LIS = constantRow("lis", "{0}, {1}");
/// Any constant. As one row, it can be rematerialized.
inline constexpr auto LI32 = constantRow("lis", "{0}, {1:h}\nori\t{0}, {0}, {1:l}").shownAs("li32");
/// The address itself, for frame objects.
inline constexpr auto LA = InstructionInfo("add{1:i}", "{0}, {1:a}", {def(GPR), addressField(GPR)})
                               .with(Trait::Rematerializable);

inline constexpr auto ADD = binary("add").commuting(1);
inline constexpr auto ADDI = withImmediate("addi");
inline constexpr auto ADDIS = withImmediate("addis");
inline constexpr auto SUB = binary("sub");
inline constexpr auto SUBFIC = withImmediate("subfic").clobbering({CA});
inline constexpr auto NEG = unary("neg");
inline constexpr auto MULLW = binary("mullw").commuting(1).taking(4);
inline constexpr auto MULLI = withImmediate("mulli").taking(3);
inline constexpr auto DIVW = binary("divw").taking(20);
inline constexpr auto DIVWU = binary("divwu").taking(20);

inline constexpr auto AND = binary("and").commuting(1);
inline constexpr auto OR = binary("or").commuting(1);
inline constexpr auto XOR = binary("xor").commuting(1);
inline constexpr auto NOT = unary("not");
inline constexpr auto ANDC = binary("andc");
inline constexpr auto ANDI = withImmediate("andi.").clobbering({CR0});
inline constexpr auto ANDIS = withImmediate("andis.").clobbering({CR0});
inline constexpr auto ORI = withImmediate("ori");
inline constexpr auto ORIS = withImmediate("oris");
inline constexpr auto XORI = withImmediate("xori");
inline constexpr auto XORIS = withImmediate("xoris");
inline constexpr auto CNTLZW = unary("cntlzw");

// A shift by a register reads six bits of it, so 32 to 63 shift everything out.
inline constexpr auto SLW = binary("slw").computing({Meaning::Kind::ShiftLeft, 6});
inline constexpr auto SRW = binary("srw").computing({Meaning::Kind::ShiftRight, 6});
inline constexpr auto SRAW =
    binary("sraw").clobbering({CA}).computing({Meaning::Kind::ShiftRightSigned, 6});
inline constexpr auto SLWI = withImmediate("slwi");
inline constexpr auto SRWI = withImmediate("srwi");
inline constexpr auto SRAWI = withImmediate("srawi").clobbering({CA});
/// Rotates operand 1 left by operand 2, and keeps the bits of the mask in operand 3.
inline constexpr InstructionInfo RLWINM("rlwinm", "{0}, {1}, {2}, {3:m}",
                                        {def(GPR), use(GPR), immediateField(), immediateField()});

inline constexpr auto LWZ = loadRow("lwz{1:x}");
inline constexpr auto STW = storeRow("stw{1:x}");

inline constexpr auto CMPW = compareRow("cmpw", use(GPR));
inline constexpr auto CMPLW = compareRow("cmplw", use(GPR));
inline constexpr auto CMPWI = compareRow("cmpwi", immediateField());
inline constexpr auto CMPLWI = compareRow("cmplwi", immediateField());
inline constexpr auto MFCR = InstructionInfo("mfcr", "{0}", {def(GPR)}).reading({CR0}).taking(2);
inline constexpr auto SELECT = selectRow("1f\nmr\t{0}, {2}\n1:", GPR);

inline constexpr auto B = InstructionInfo("b", "{0}", {blockField()}).with(Trait::Branch);
inline constexpr auto BC = conditionalRow("b{0:c}", "{1}");
inline constexpr auto BC_LONG = conditionalRow("b{0:n}", "1f\nb\t{1}\n1:");
inline constexpr auto BCTR = InstructionInfo("mtctr", "{0}\nbctr", {use(GPR)})
                                 .shownAs("bctr")
                                 .with(Trait::Branch)
                                 .clobbering({CTR});
inline constexpr auto BLR = InstructionInfo("blr", "", {}).with(Trait::Return);
inline constexpr auto TRAP = InstructionInfo("trap", "", {}).with(Trait::SideEffects);

} // namespace dagwood::ppc
