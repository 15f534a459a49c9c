/// \file
/// The floating-point classes, and patterns for arithmetic, comparisons and conversions.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {
namespace {

constexpr Row fused(std::string_view name, const RegisterClass &in) {
  return {name, "{0}, {1}, {2}, {3}", {def(in), use(in), use(in), use(in)}};
}
/// C's conversions round towards zero.
constexpr Row truncating(std::string_view name, const RegisterClass &to,
                         const RegisterClass &from) {
  return {name, "{0}, {1}, rtz", {def(to), use(from)}};
}

constexpr Row FMV_S = unary("fmv.s", S, S), FMV_D = unary("fmv.d", D, D);
constexpr Row SELECT_S = choice("{3}, 1f\nfmv.s\t{0}, {2}\n1:", S);
constexpr Row SELECT_D = choice("{3}, 1f\nfmv.d\t{0}, {2}\n1:", D);
constexpr Row AND = binary("and", W), OR = binary("or", W), SEQZ = unary("seqz", W);

struct Comparisons {
  Row equal, less, atMost;
};
constexpr Comparisons OnSingles = {binary("feq.s", W, S), binary("flt.s", W, S),
                                   binary("fle.s", W, S)};
constexpr Comparisons OnDoubles = {binary("feq.d", W, D), binary("flt.d", W, D),
                                   binary("fle.d", W, D)};

/// An instruction that is just one node. The classes of its operands tell which types it is for.
struct Form {
  Op op;
  Row row;
};

constexpr Form Forms[] = {
    {Op::FAdd, binary("fadd.s", S, S)},
    {Op::FAdd, binary("fadd.d", D, D)},
    {Op::FSub, binary("fsub.s", S, S)},
    {Op::FSub, binary("fsub.d", D, D)},
    {Op::FMul, binary("fmul.s", S, S)},
    {Op::FMul, binary("fmul.d", D, D)},
    {Op::FDiv, binary("fdiv.s", S, S)},
    {Op::FDiv, binary("fdiv.d", D, D)},
    {Op::FMulAdd, fused("fmadd.s", S)},
    {Op::FMulAdd, fused("fmadd.d", D)},
    {Op::FNeg, unary("fneg.s", S, S)},
    {Op::FNeg, unary("fneg.d", D, D)},
    {Op::FAbs, unary("fabs.s", S, S)},
    {Op::FAbs, unary("fabs.d", D, D)},
    {Op::FSqrt, unary("fsqrt.s", S, S)},
    {Op::FSqrt, unary("fsqrt.d", D, D)},
    {Op::FpRound, unary("fcvt.s.d", S, D)},
    {Op::FpExtend, unary("fcvt.d.s", D, S)},
    {Op::Bitcast, unary("fmv.w.x", S, W)},
    {Op::Bitcast, unary("fmv.d.x", D, X)},
    {Op::Bitcast, unary("fmv.x.w", W, S)},
    {Op::Bitcast, unary("fmv.x.d", X, D)},
    {Op::SIntToFp, unary("fcvt.s.w", S, W)},
    {Op::SIntToFp, unary("fcvt.s.l", S, X)},
    {Op::SIntToFp, unary("fcvt.d.w", D, W)},
    {Op::SIntToFp, unary("fcvt.d.l", D, X)},
    {Op::UIntToFp, unary("fcvt.s.wu", S, W)},
    {Op::UIntToFp, unary("fcvt.s.lu", S, X)},
    {Op::UIntToFp, unary("fcvt.d.wu", D, W)},
    {Op::UIntToFp, unary("fcvt.d.lu", D, X)},
    {Op::FpToSInt, truncating("fcvt.w.s", W, S)},
    {Op::FpToSInt, truncating("fcvt.l.s", X, S)},
    {Op::FpToSInt, truncating("fcvt.w.d", W, D)},
    {Op::FpToSInt, truncating("fcvt.l.d", X, D)},
    {Op::FpToUInt, truncating("fcvt.wu.s", W, S)},
    {Op::FpToUInt, truncating("fcvt.lu.s", X, S)},
    {Op::FpToUInt, truncating("fcvt.wu.d", W, D)},
    {Op::FpToUInt, truncating("fcvt.lu.d", X, D)},
};

Value selectByTypes(Selector &selector, Node &node) {
  for (const auto &[op, row] : Forms) {
    if (!node.is(op) || row.operands[0].registerClass->type != node.type() ||
        row.operands[1].registerClass->type != node.operand(0).type())
      continue;
    std::vector<Input> inputs;
    for (const Use &use : node.operands())
      inputs.emplace_back(use.value);
    return selector.emit(row, inputs);
  }
  return {};
}

/// The bits are made in an integer register, and moved over.
Value selectConstant(Selector &selector, Node &node) {
  SelectionDAG &dag = selector.dag;
  Value bits = dag.constant(node.type().asInteger(), static_cast<std::int64_t>(node.constant()));
  return dag.node(Op::Bitcast, {node.type()}, {bits});
}

/// Each instruction gives 0 for a NaN. So a condition that a NaN meets is tested by its inverse.
Value selectComparison(Selector &selector, Node &node) {
  Condition condition = node.condition();
  if (!isFloat(condition))
    return {};
  Value a = node.operand(0), b = node.operand(1);
  const auto &[equal, less, atMost] = a.type() == F32 ? OnSingles : OnDoubles;
  bool isInverted = includes(condition, outcome::Unordered);
  condition = isInverted ? inverse(condition) : condition;
  if (!includes(condition, outcome::Less))
    std::swap(a, b);
  Value truth;
  if (condition == Condition::FORD)
    truth = selector.emit(AND, {selector.emit(equal, {a, a}), selector.emit(equal, {b, b})});
  else if (condition == Condition::FONE)
    truth = selector.emit(OR, {selector.emit(less, {a, b}), selector.emit(less, {b, a})});
  else if (condition == Condition::FOEQ)
    truth = selector.emit(equal, {a, b});
  else
    truth = selector.emit(includes(condition, outcome::Equal) ? atMost : less, {a, b});
  return isInverted ? selector.emit(SEQZ, {truth}) : truth;
}

Value selectChoice(Selector &selector, Node &node) {
  if (!node.type().isFloat())
    return {};
  return selector.emit(node.type() == F32 ? SELECT_S : SELECT_D,
                       {node.operand(1), node.operand(2), node.operand(0)});
}

constexpr Pattern Patterns[] = {
    {required("rv-float", "arithmetic on floats -> fadd and the like"),
     {Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FMulAdd, Op::FNeg, Op::FAbs, Op::FSqrt},
     selectByTypes},
    {required("rv-convert", "a conversion -> fcvt or fmv"),
     {Op::FpRound, Op::FpExtend, Op::Bitcast, Op::SIntToFp, Op::UIntToFp, Op::FpToSInt,
      Op::FpToUInt},
     selectByTypes},
    {required("rv-fconstant", "fconstant -> li and fmv"), {Op::FConstant}, selectConstant},
    {required("rv-float-setcc", "setcc -> feq, flt or fle"), {Op::SetCC}, selectComparison},
    {required("rv-float-select", "select -> a branch around fmv"), {Op::Select}, selectChoice},
};

} // namespace

void addFloats(Target &target) {
  target.registers.classes.push_back({&D, &FMV_D, &FLD, &FSD});
  target.registers.classes.push_back({&S, &FMV_S, &FLW, &FSW});
  Lowering &lowering = *target.lowering;
  lowering.addLegalType(D);
  lowering.addLegalType(S);
  lowering.setAction({Op::FRem}, {F32, F64}, Action::Expand);
  lowering.patterns.add(Patterns);
}

} // namespace dagwood::riscv
