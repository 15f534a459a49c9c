/// \file
/// Vectors as arguments and results, which travel in the SSE registers.
///
/// No DAG value fits a whole register, so a copy to or from one carries the address of its bytes.
#include "FloatInstructions.h"
#include "Patterns.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

/// The emitter repeats a row like this one straight into the register that wants its value. So the
/// upper half never passes through a virtual register, whose spill would lose it.
constexpr Row LOAD_VECTOR =
    loading({"movups", "{1}, {0}", {def(FR64), Memory}}).with(Trait::Rematerializable);
constexpr Row STORE_VECTOR = storing({"movups", "{0}, {1}", {use(FR64), Memory}});

/// Whether other compilers may use SSE for lanes of \p element in \p function. They may not at
/// clang's default for an i686, which lists the features and leaves SSE out.
bool hasSseFor(const ir::Function &function, const ir::Type *element) {
  const ir::AttributeList &attributes = function.attributes();
  if (attributes.hasFeature("+sse2") ||
      (attributes.hasFeature("+sse") && element->kind == ir::TypeKind::Float))
    return true;
  return !attributes.hasFeature("+x87") && !attributes.hasFeature("-sse2");
}

/// Lanes of a width that SSE has keep it. Others are widened until they fill one register.
unsigned laneBitsInRegister(const ir::Function &function, const ir::Type *vector,
                            SourceLocation where) {
  unsigned count = vector->count, bits = vector->element->bits;
  if (count == 1 || !hasSseFor(function, vector->element))
    return 0;
  if (std::bit_ceil(count) * std::max(bits, 8U) > 128 && function.attributes().hasFeature("+avx"))
    fail(where,
         "with AVX, {} is passed in registers that Dagwood does not use; pass it by "
         "pointer, or compile with -mno-avx",
         ir::toString(vector));

  bool isNative = std::has_single_bit(bits) && bits >= 8 && bits <= 64;
  if (!std::has_single_bit(count))
    return isNative && std::bit_ceil(count) * bits == 128 ? bits : 0;
  return isNative ? bits : count <= 16 && count * bits <= 128 ? 128 / count : 0;
}

bool isVectorCopy(const Node &copy, ValueType type) {
  return type.isInteger() && isSse(copy.reg());
}

Value selectVectorCopyTo(Selector &selector, Node &copy) {
  if (!isVectorCopy(copy, copy.operand(1).type()))
    return {};
  SelectionDAG &dag = selector.dag;
  Value bytes = dag.machine(
      LOAD_VECTOR, {MachineOperand::frame(copy.operand(1)->frameIndex()), Value(), immediate(0)});
  Node &loaded = dag.copyToReg(copy.chain(), copy.reg(), bytes, copy.glueOperand());
  return selector.combineTo(copy, {loaded.result(0), loaded.result(1)});
}

/// The copy that stays has no user. It tells the emitter that the call writes the register.
Value selectVectorCopyFrom(Selector &selector, Node &copy) {
  if (!isVectorCopy(copy, copy.type()))
    return {};
  SelectionDAG &dag = selector.dag;
  FrameIndex slot = dag.function().frame.add({.size = 16, .alignment = 4});
  Node &written = dag.copyFromReg(copy.chain(), copy.reg(), F64, copy.glueOperand());
  Node &store = dag.machine(
      STORE_VECTOR,
      {MachineOperand::use(copy.reg()), MachineOperand::frame(slot), Value(), immediate(0)},
      {.chain = written.result(1), .glue = written.result(2), .givesGlue = true});
  Value address = copy.result(0).isUnused() ? Value() : dag.frameAddress(slot);
  return selector.combineTo(copy, {address, store.result(0), store.result(1)});
}

constexpr Pattern Patterns[] = {
    {required("x86-vector-out", "(copy_to_reg %xmm, address) -> movups from there"),
     {Op::CopyToReg},
     selectVectorCopyTo},
    {required("x86-vector-in", "(copy_from_reg %xmm) -> movups to a slot, and its address"),
     {Op::CopyFromReg},
     selectVectorCopyFrom},
};

} // namespace

void addVectors(Target &target) {
  BuilderHooks &hooks = builderHooksOf(target);
  hooks.laneBitsInRegister = laneBitsInRegister;
  hooks.vectorStore = &STORE_VECTOR;
  target.lowering->patterns.add(Patterns);
}

} // namespace dagwood::x86
