/// \file
/// A PowerPC block with no nodes yet, for tests that build a DAG by hand.
#pragma once

#include "dagwood/IR/Module.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/Target/PowerPC/Platform.h"

namespace dagwood {

struct EmptyDAG {
  EmptyDAG() { dag.reset(function, function.createBlock()); }

  /// A value about which nothing is known.
  Value input() { return dag.copyFromReg(function.createRegister(dag.lowering().classFor(I32))); }

  /// Makes the root depend on \p value.
  void keep(Value value) {
    dag.setRoot(
        dag.copyToReg(dag.root(), function.createRegister(dag.lowering().classFor(I32)), value));
  }

  Target target = ppc::makeTarget();
  ir::Module module{target.dataLayout};
  ir::Global global{module.types.pointer};
  ir::Function source{module, global};
  MachineFunction function{target, source, global.symbol, 0};
  SelectionDAG dag;
};

} // namespace dagwood
