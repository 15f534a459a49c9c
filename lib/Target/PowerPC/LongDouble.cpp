/// \file
/// ppc_fp128: the sum of two doubles, of which the first is the whole number rounded to a double.
///
/// libgcc does the arithmetic. What is here works on the two doubles one at a time.
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::ppc {
namespace {

Value buildNegation(DAGBuilder &builder, const ir::Instruction &negation) {
  std::span<const Value> terms = builder.valuesOf(negation.operand(0));
  builder.define(negation,
                 {builder.dag.get(Op::FNeg, terms[0]), builder.dag.get(Op::FNeg, terms[1])});
  return {};
}

Value buildExtension(DAGBuilder &builder, const ir::Instruction &extension) {
  SelectionDAG &dag = builder.dag;
  builder.define(extension, {dag.resize(Op::FpExtend, builder.valueOf(extension.operand(0)), F64),
                             dag.node(Op::FConstant, {F64}, {}, std::uint64_t{0})});
  return {};
}

Value buildTruncation(DAGBuilder &builder, const ir::Instruction &truncation) {
  Value larger = builder.valuesOf(truncation.operand(0))[0];
  return builder.typeOf(truncation.type) == F64 ? larger
                                                : builder.dag.get(Op::FpRound, F32, {larger});
}

/// The smaller terms decide only if the larger ones are equal.
Value buildComparison(DAGBuilder &builder, const ir::Instruction &comparison) {
  SelectionDAG &dag = builder.dag;
  std::span<const Value> left = builder.valuesOf(comparison.operand(0));
  std::span<const Value> right = builder.valuesOf(comparison.operand(1));
  auto condition =
      static_cast<Condition>(outcome::Float | static_cast<unsigned>(comparison.predicate));
  Value isTie = dag.compare(Condition::FOEQ, left[0], right[0]);
  Value first = dag.select(isTie, left[1], left[0]);
  return builder.fromBoolean(dag.compare(condition, first, dag.select(isTie, right[1], right[0])));
}

bool isDoubleDouble(const ir::Instruction &instruction) {
  return involves(instruction, ir::TypeKind::PpcFp128);
}

bool comparesDoubleDoubles(const ir::Instruction &comparison) {
  return isDoubleDouble(comparison) && comparison.predicate != ir::Predicate::FFalse &&
         comparison.predicate != ir::Predicate::FTrue;
}

constexpr BuildRow Rows[] = {
    {ir::Opcode::FNeg, buildNegation, isDoubleDouble},
    {ir::Opcode::FPExt, buildExtension, isDoubleDouble},
    {ir::Opcode::FPTrunc, buildTruncation, isDoubleDouble},
    {ir::Opcode::FCmp, buildComparison, comparesDoubleDoubles},
};

} // namespace

void addLongDouble(Target &target) { builderHooksOf(target).rows.add(Rows); }

} // namespace dagwood::ppc
