/// \file
/// The row of the pass table that takes calls apart.
#include "dagwood/Driver/CallPasses.h"

#include "dagwood/SelectionDAG/CallLowering.h"

namespace dagwood {

void lowerDAGCalls(PassContext &c) { CallLowering(c.dag, c.gate, c.observers).run(); }

RuleList callRules() { return CallLowering::rules(); }

} // namespace dagwood
