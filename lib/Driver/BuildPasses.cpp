/// \file
/// The rows of the pass table that make a DAG.
#include "dagwood/Driver/BuildPasses.h"

#include "dagwood/CodeGen/Attributes.h" // ch16
#include "dagwood/SelectionDAG/Printer.h"
#include "dagwood/SelectionDAG/Verifier.h"

namespace dagwood {

constexpr Form GenericDAG{Form::Scope::Block,
                          [](PassContext &c, std::string &out) { printDAG(out, c.dag); },
                          [](PassContext &c) { verifyDAG(c.dag); }};

void shareValues(PassContext &context) {
  const ir::Function &function = *context.function;
  context.machine.emplace(context.target, function, function.global.symbol, function.index);
  context.machine->location = function.global.location;
  applyAssumptions(*context.machine); // ch16
  context.info.start(*context.machine);
}

void buildDAG(PassContext &context) { context.builder.build(*context.block); }

} // namespace dagwood
