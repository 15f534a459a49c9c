/// \file
/// The last step of legalization: taking calls apart.
///
/// All calls share one area of the stack for their arguments, so no two may overlap. The program's
/// own calls are in order already, but the library calls that the legalizer made hang from the
/// entry token. Taking every call in one topological order, and starting each after the end of the
/// one before, orders them all without making a cycle.
#pragma once

#include "dagwood/SelectionDAG/Calls.h"
#include "dagwood/SelectionDAG/Rewriter.h"

namespace dagwood {

/// Replaces each `call` with the stores, copies and call instruction that it stands for.
class CallLowering final : public Rewriter {
public:
  using Rewriter::Rewriter;

  void run();

  /// The chain at the end of the last call, or of whatever else last needed the stack to itself.
  Value stackIsFree;
};

} // namespace dagwood
