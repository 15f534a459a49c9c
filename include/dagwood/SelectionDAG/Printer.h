/// \file
/// DAGs as text, one node to a line: `t5: i32 = add t3, 1`.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

#include <functional>

namespace dagwood {

/// The name of the operation or instruction of \p node, with its payload: `setcc<slt>`. Without
/// a \p target, physical registers go by number.
std::string describeOperation(const Node &node, const Target *target);

/// "t5" for a first result, "t5:1" for another, and for a constant its value.
std::string describeValue(Value value);

/// The whole line for \p node, without a newline.
std::string describeNode(const Node &node, const Target *target);

std::string describeBlock(const SelectionDAG &dag);

/// Appends a heading and then \p nodes. Constants get no line, since their users show them.
void printNodes(std::string &out, const SelectionDAG &dag, std::span<Node *const> nodes);

/// Appends every node of \p dag, operands first. Printing changes nothing, not even the ranks.
void printDAG(std::string &out, const SelectionDAG &dag);

/// The nodes that a walk down from \p roots enters, operands first. It enters a node when \p admit
/// says so, which it must do at most once for each.
std::vector<Node *> operandsFirst(List<Value> roots, const std::function<bool(Node &)> &admit);

/// The nodes with an id from \p firstId up that \p roots depend on, operands first.
std::vector<Node *> nodesBelow(const SelectionDAG &dag, List<Value> roots, unsigned firstId = 0);

} // namespace dagwood
