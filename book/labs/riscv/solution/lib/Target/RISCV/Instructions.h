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

inline constexpr Row ADD = binary("add");
/// The assembler makes any constant, in up to eight instructions.
inline constexpr Row LI =
    Row("li", "{0}, {1}", {def(X), immediateField()}).with(Trait::Rematerializable);
/// Gives an address, and does not touch what is there.
inline constexpr Row ADDRESS("addi", "{0}, {1:a}", {def(X), addressField(X)});
inline constexpr Row FLD = load("fld", D), FSD = store("fsd", D);
inline constexpr Row FLW = load("flw", S), FSW = store("fsw", S);

/// Gives its second operand if the last is not zero, and otherwise its third, which \p syntax
/// moves.
constexpr Row choice(std::string_view syntax, const RegisterClass &in) {
  return Row("bnez", syntax, {def(in), tiedUse(in), use(in), use(X)}).shownAs("select");
}

} // namespace dagwood::riscv
