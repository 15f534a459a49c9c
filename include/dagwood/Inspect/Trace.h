/// \file
/// `-trace-rules`: each firing as text.
#pragma once

#include "dagwood/SelectionDAG/Rewriter.h"

namespace dagwood {

/// Prints the name of each rule that fires, the nodes before, and the nodes after.
class RuleTracer : public RewriteObserver {
public:
  /// A tracer that appends to \p out, and numbers firings as \p gate does for `-rule-limit`.
  RuleTracer(std::string &out, const RuleGate &gate) : out(out), gate(gate) {}

  void beforeRewrite(SelectionDAG &dag, const Firing &firing) override;

private:
  std::string &out;
  const RuleGate &gate;
};

} // namespace dagwood
