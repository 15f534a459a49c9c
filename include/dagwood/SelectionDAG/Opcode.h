/// \file
/// The operations that a node can stand for. All targets share them.
///
/// Each file under Opcodes/ is a fragment of one table. A row gives the enumerator, the name in
/// dumps, and the Shape that the verifier holds the node to.
#pragma once

#include <cstdint>
#include <string_view>

namespace dagwood {

enum class Op : std::uint8_t {
#define DAGWOOD_OP(Enumerator, name, shape) Enumerator,
#include "dagwood/SelectionDAG/Opcodes/All.def"
#undef DAGWOOD_OP
};

/// How the types of a node's operands and results relate. T is the type of its first result.
enum class Shape : std::uint8_t {
  Leaf,        ///< No operands.
  Unary,       ///< One operand of type T.
  Binary,      ///< Two operands of type T.
  Commutative, ///< Two operands of type T, in either order.
  Ternary,     ///< Three operands of type T.
  Shift,       ///< Operands of type T, and last an amount of type Int.
  Widen,       ///< One operand of T's kind, narrower than T.
  Narrow,      ///< One operand of T's kind, wider than T.
  Convert,     ///< One operand, an integer if T is a float and a float if T is an integer.
  Carry,       ///< Two operands of type T and perhaps a boolean; the second result is a boolean.
  Chained,     ///< The first operand is a chain.
  Special,     ///< Something else.
};

struct OpInfo {
  std::string_view name; ///< As dumps and pictures print it.
  Shape shape;
};

inline constexpr OpInfo OpTable[] = {
#define DAGWOOD_OP(Enumerator, name, shape) {name, Shape::shape},
#include "dagwood/SelectionDAG/Opcodes/All.def"
#undef DAGWOOD_OP
};

inline constexpr unsigned OpCount = std::size(OpTable);

constexpr const OpInfo &infoOf(Op op) { return OpTable[static_cast<unsigned>(op)]; }

} // namespace dagwood
