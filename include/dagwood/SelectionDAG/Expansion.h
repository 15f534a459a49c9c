/// \file
/// The last pass from IR to IR: it spells out operations that the builder has no row for.
///
/// A DAG is one block and holds no type wider than a double, so whatever needs a loop, or a library
/// call that takes a `long double`, is easier to say in IR.
#pragma once

namespace dagwood {

namespace ir {
struct Function;
}
struct Target;

/// Expands the operations of \p function that \p target does not build for itself.
void expandOperations(ir::Function &function, const Target &target);

/// Corrects \p function wherever clang's IR for \p target disagrees with the system's own compiler.
void correctFrontEnd(ir::Function &function, const Target &target);

} // namespace dagwood
