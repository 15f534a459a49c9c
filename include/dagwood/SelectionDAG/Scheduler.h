/// \file
/// Puts the nodes of a selected DAG in a row.
///
/// It works from the bottom up: a node is ready once all its users are placed. Nodes that are glued
/// together are placed as one unit.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"

namespace dagwood {

/// A list scheduler. Its storage is reused from block to block.
class Scheduler {
public:
  /// Keeps as close to the order of the IR as the edges allow.
  void scheduleInSourceOrder(SelectionDAG &dag) { run(dag, nullptr); }
  /// Starts from that order too, but shortens live ranges, and hides latencies while registers are
  /// plentiful.
  void scheduleByList(SelectionDAG &dag, RuleGate &gate) { run(dag, &gate); }

  /// Every node, first to last.
  std::span<Node *const> order() const { return placed; }

private:
  struct NodeState {
    Node *bottom = nullptr;       // The last node of its unit, which holds the unit's state.
    std::uint32_t usesLeft = 0;   // By units that are not placed yet.
    std::uint32_t readyCycle = 0; // Placed any lower, it would keep a user waiting.
    bool isLive = false;          // A user is placed, and it is not.
  };
  struct Candidate {
    // Among equals the newest goes first, which finishes one expression before starting another.
    std::uint32_t arrival;
    // In the source. The scheduler works upwards, so the highest goes first.
    std::uint32_t place;
    Node *unit;

    std::uint64_t priority() const { return std::uint64_t{place} << 32 | arrival; }
    bool operator<(const Candidate &other) const { return priority() < other.priority(); }
  };

  void run(SelectionDAG &dag, RuleGate *heuristics);
  Node &unitOf(Node &member);
  void makeReady(Node &unit);
  bool sparesRegisters(const Node &unit) const;
  void push(Candidate candidate);
  Candidate pop();
  Node &pick();
  void place(Node &unit);

  RuleGate *gate = nullptr; // Null for plain source order.
  std::vector<NodeState> states;
  std::vector<Candidate> ready; // A heap.
  std::vector<Node *> placed;
  std::uint32_t cycle = 0, unitCount = 0, readyCount = 0, liveCount = 0, spareRegisters = 0;
};

} // namespace dagwood
