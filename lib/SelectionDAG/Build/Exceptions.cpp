/// \file
/// `invoke`, `landingpad` and `resume`. None needs a node of its own.
#include "dagwood/IR/Exceptions.h"

#include "Rows.h"
#include "dagwood/SelectionDAG/Calls.h"

namespace dagwood {
namespace {

/// The call may be the last thing that happens in the block, so it waits for every value that
/// another block reads. Only its own result leaves after it.
Value buildInvoke(DAGBuilder &builder, const ir::Instruction &invoke) {
  builder.finishExports();
  buildCall(builder, invoke);
  builder.exportIfShared(invoke);
  builder.dag.block().landingPad = &builder.info.blockFor(*invoke.blocks[1]);
  return buildBranch(builder, invoke);
}

/// Copies \p reg before anything in the block can overwrite it.
Value receive(SelectionDAG &dag, Register reg, const ir::Instruction &pad) {
  MachineFunction &function = dag.function();
  Register copy = function.createRegister(function.target.registers.wordClass());
  dag.block().append(function.createCopy(copy, reg, &pad));
  dag.block().liveIn.insert(reg);
  return dag.copyFromReg(copy);
}

/// In every ABI here, the unwinder leaves the two where a function would return two words.
Value buildLandingPad(DAGBuilder &builder, const ir::Instruction &pad) {
  SelectionDAG &dag = builder.dag;
  std::span<const Register> registers = dag.target().convention.results.integerRegisters;
  Value exception = receive(dag, registers[0], pad);
  builder.define(pad, {exception, dag.anyResize(receive(dag, registers[1], pad), I32)});
  return {};
}

Value buildResume(DAGBuilder &builder, const ir::Instruction &resume) {
  Value exception = builder.valuesOf(resume.operand(0))[0];
  builder.setChain(
      callLibrary(builder.dag, builder.finalChain(), "_Unwind_Resume", {}, {exception}).chain);
  return {};
}

Value buildTypeId(DAGBuilder &builder, const ir::Instruction &call) {
  const Symbol *type = ir::typeNamedBy(*call.arguments()[0], call.location);
  return builder.dag.constant(I32, builder.dag.function().exceptions.typeIds.of(type));
}

bool isInvoke(const ir::Instruction &call) { return call.isInvoke(); }

constexpr BuildRow Rows[] = {
    {ir::Opcode::Call, buildInvoke, isInvoke},
    {ir::Opcode::LandingPad, buildLandingPad},
    {ir::Opcode::Resume, buildResume},
    {"eh.typeid.for", buildTypeId},
};

} // namespace

BuildRows exceptionRows() { return Rows; }

} // namespace dagwood
