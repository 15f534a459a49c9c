/// \file
/// PowerPC's floating-point registers, and the rows that use them.
///
/// A register always holds the double format. The two classes differ only in how much a spill has
/// to save.
#pragma once

#include "Patterns.h"

namespace dagwood::ppc {

/// The order of allocation: as for integers, the registers that must be saved come last.
inline constexpr Register FloatOrder[] = {f(0),  f(1),  f(2),  f(3),  f(4),  f(5),  f(6),  f(7),
                                          f(8),  f(9),  f(10), f(11), f(12), f(13), f(31), f(30),
                                          f(29), f(28), f(27), f(26), f(25), f(24), f(23), f(22),
                                          f(21), f(20), f(19), f(18), f(17), f(16), f(15), f(14)};
inline constexpr RegisterClass F4(1, "f4", F32, FloatOrder);
inline constexpr RegisterClass F8(2, "f8", F64, FloatOrder);

struct FloatRows {
  InstructionInfo move, load, store, select, compare, negate, absolute;
  InstructionInfo add, subtract, multiply, divide, multiplyAdd, multiplySubtract;
};

/// A row that computes operand 1 times operand 2, plus or minus operand 3, rounding once.
constexpr InstructionInfo fusedRow(std::string_view mnemonic, const RegisterClass &in) {
  return InstructionInfo(mnemonic, "{0}, {1}, {2}, {3}", {def(in), use(in), use(in), use(in)})
      .commuting(1)
      .taking(5);
}

/// The rows for class \p in. Only those that round or touch memory depend on the precision.
constexpr FloatRows floatRows(const RegisterClass &in) {
  bool isSingle = in.type == F32;
  return {
      .move = unary("fmr", in),
      .load = loadRow(isSingle ? "lfs{1:x}" : "lfd{1:x}", in),
      .store = storeRow(isSingle ? "stfs{1:x}" : "stfd{1:x}", in),
      .select = selectRow("1f\nfmr\t{0}, {2}\n1:", in),
      .compare = InstructionInfo("fcmpu", "%cr0, {0}, {1}", {use(in), use(in)}).clobbering({CR0}),
      .negate = unary("fneg", in),
      .absolute = unary("fabs", in),
      .add = binary(isSingle ? "fadds" : "fadd", in).commuting(1).taking(4),
      .subtract = binary(isSingle ? "fsubs" : "fsub", in).taking(4),
      .multiply = binary(isSingle ? "fmuls" : "fmul", in).commuting(1).taking(4),
      .divide = binary(isSingle ? "fdivs" : "fdiv", in).taking(30),
      .multiplyAdd = fusedRow(isSingle ? "fmadds" : "fmadd", in),
      .multiplySubtract = fusedRow(isSingle ? "fmsubs" : "fmsub", in),
  };
}

inline constexpr FloatRows Singles = floatRows(F4); ///< For f32.
inline constexpr FloatRows Doubles = floatRows(F8); ///< For f64.

/// Puts the outcome of \p comparison, a `setcc` of floats, in CR0.
Comparison emitFloatComparison(Selector &selector, Node &comparison);

} // namespace dagwood::ppc
