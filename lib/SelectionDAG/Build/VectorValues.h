/// \file
/// The DAG's value for a vector of the IR, and how it crosses from block to block.
///
/// It has the same lanes, but for a vector of i1. That is a mask, whose lanes are as wide as it
/// takes to fill a register: `<4 x i1>` is v4i32. Most comparisons give just that.
#pragma once

#include "dagwood/SelectionDAG/Builder.h"

namespace dagwood {

inline bool isMask(const ir::Type *type) { return type->isVector() && type->element->isInteger(1); }

/// The type of the mask that stands for \p count values of type i1.
ValueType maskType(unsigned count);
/// The mask that has a lane of ones for each odd number in \p vector.
Value maskOfLowBits(SelectionDAG &dag, Value vector);

ValueType vectorTypeOf(const ir::Type *vector, SourceLocation where);
Value buildVectorConstant(DAGBuilder &builder, const ir::Value &constant);

/// As registerPartsOf(), splitIntoParts() and joinParts(), for a vector.
PartLayout vectorPartsOf(const MachineFunction &function, ValueType type, SourceLocation where);
void splitVector(SelectionDAG &dag, Value vector, PartLayout layout, std::vector<Value> &parts);
Value joinVector(SelectionDAG &dag, List<Value> parts, ValueType type);

} // namespace dagwood
