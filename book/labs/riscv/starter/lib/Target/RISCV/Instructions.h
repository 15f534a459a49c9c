/// \file
/// The rows that several files need, and the shapes that rows have in common.
#pragma once

#include "Registers.h"
#include "dagwood/CodeGen/Machine/MachineOperand.h"

namespace dagwood::riscv {

using Row = InstructionInfo;
using Operand = MachineOperand;

constexpr Row unary(std::string_view name, const RegisterClass &to = X,
                    const RegisterClass &from = X) {
  return {name, "{0}, {1}", {def(to), use(from)}};
}
constexpr Row binary(std::string_view name, const RegisterClass &to = X,
                     const RegisterClass &from = X) {
  return {name, "{0}, {1}, {2}", {def(to), use(from), use(from)}};
}
constexpr Row load(std::string_view name, const RegisterClass &to = X) {
  return Row(name, "{0}, {1}", {def(to), addressField(X)}).with(Trait::Loads).taking(3);
}
constexpr Row store(std::string_view name, const RegisterClass &from = X) {
  return Row(name, "{0}, {1}", {use(from), addressField(X)}).with(Trait::Stores);
}

inline constexpr Row MV = unary("mv");
inline constexpr Row LD = load("ld"), SD = store("sd"), LW = load("lw", W), SW = store("sw", W);
inline constexpr Row J = Row("j", "{0}", {blockField()}).with(Trait::Branch);

} // namespace dagwood::riscv
