/// \file
/// Where the builder steps aside for `long double`, thread-local variables and inline assembly.
#pragma once

#include "Rows.h"

namespace dagwood {

Value buildThreadLocalAddress(SelectionDAG &dag, const ir::LinkTimeValue &address);
void appendLongDouble(SelectionDAG &, const ir::Value &constant, std::vector<Value> &);
void describeLongDouble(const ir::Type *type, std::vector<ArgumentPart> &parts);
void redirectLongDoubleResult(const Target &target, const ir::Type *type, CallLayout &);
Value storeInTemporary(DAGBuilder &builder, const ir::Value *value);
void checkFramePointerSurvives(const MachineFunction &function);

} // namespace dagwood
