/// \file
/// Where the builder steps aside for `long double`, vectors and thread-local variables.
#pragma once

#include "Rows.h"

namespace dagwood {

/// In a variadic function that has a `musttail` call, copies the argument registers that its named
/// arguments leave over.
void keepUnnamedArguments(DAGBuilder &builder);

/// Lays out the arguments again, if the convention has a function of its own for that.
void placeByTarget(const MachineFunction &, const ir::Signature &, CallLayout &, SourceLocation);
/// Casts each of \p parts that is a float in an integer register, into its bits or out of them.
void castFloatBits(SelectionDAG &dag, const CallLayout &layout, std::span<Value> parts);

Value buildThreadLocalAddress(SelectionDAG &dag, const ir::LinkTimeValue &address);
void appendLongDouble(SelectionDAG &, const ir::Value &constant, std::vector<Value> &);
void describeLongDouble(const Target &, const ir::Type *type, std::vector<ArgumentPart> &parts);
void redirectLongDoubleResult(const Target &target, const ir::Type *type, CallLayout &);
Value storeInTemporary(DAGBuilder &builder, const ir::Value *value);
void describeVector(const MachineFunction &, const ir::Type *type, std::vector<ArgumentPart> &parts,
                    SourceLocation where);
void passVectors(DAGBuilder &builder, const ir::Value &value, std::vector<Value> &parts);
void receiveVectors(DAGBuilder &builder, const ir::Local &local, std::span<Value> &parts);
std::vector<Value> loadVectors(DAGBuilder &, const ir::Type *, Value address, MemoryAccess);
void storeVectors(DAGBuilder &, const ir::Type *, List<Value>, Value address, MemoryAccess);

} // namespace dagwood
