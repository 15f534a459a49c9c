/// \file
/// Floating-point instructions and intrinsics.
#include "Rows.h"
#include "dagwood/SelectionDAG/Calls.h"

namespace dagwood {
namespace {

using ir::Opcode;

Value bitsOf(SelectionDAG &dag, Value number) {
  return dag.get(Op::Bitcast, number.type().asInteger(), {number});
}

Condition conditionFor(ir::Predicate predicate) {
  return static_cast<Condition>(outcome::Float | static_cast<unsigned>(predicate));
}

Value buildCompare(DAGBuilder &builder, const ir::Instruction &instruction) {
  if (instruction.predicate == ir::Predicate::FFalse ||
      instruction.predicate == ir::Predicate::FTrue)
    return builder.dag.constant(builder.typeOf(instruction.type),
                                instruction.predicate == ir::Predicate::FTrue ? -1 : 0);
  Condition condition = conditionFor(instruction.predicate);
  Value left = input(builder, instruction, 0);
  return builder.fromBoolean(builder.dag.compare(condition, left, input(builder, instruction, 1)));
}

Value buildCopySign(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value magnitude = dag.get(Op::FAbs, input(builder, call, 0));
  Value isNegative = dag.compare(Condition::SLT, bitsOf(dag, input(builder, call, 1)), 0);
  return dag.select(isNegative, dag.get(Op::FNeg, magnitude), magnitude);
}

/// `-ffast-math` makes these out of plain conditionals, in programs that do not link libm. The
/// second operand wins if it is better than the first, or if the first is a NaN.
template <ir::Predicate Better>
Value buildExtreme(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value x = input(builder, call, 0), y = input(builder, call, 1);
  Value best = dag.select(dag.compare(conditionFor(Better), y, x), y, x);
  return dag.select(dag.compare(conditionFor(ir::Predicate::FUno), x, x), y, best);
}

/// Without its sign, each class of number is a range of bit patterns.
Value buildIsInClass(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  Value bits = bitsOf(dag, input(builder, call, 0));
  std::uint64_t wanted = call.arguments()[1]->cast<ir::ConstantInt>().bits;
  unsigned fraction = bits.bits() == 32 ? 23 : 52;
  std::uint64_t sign = signBit(bits.bits()), normal = std::uint64_t{1} << fraction;
  std::uint64_t infinity = sign - normal, quiet = infinity + normal / 2;
  struct Class {
    unsigned ifPositive, ifNegative; // Its bits in the mask.
    std::uint64_t first, end;
  };
  const Class classes[] = {{6, 5, 0, 1},
                           {7, 4, 1, normal},
                           {8, 3, normal, infinity},
                           {9, 2, infinity, infinity + 1},
                           {0, 0, infinity + 1, quiet},
                           {1, 1, quiet, sign}};

  Value result = dag.constant(dag.booleanType(), 0);
  for (const Class &each : classes) {
    bool positive = wanted >> each.ifPositive & 1, negative = wanted >> each.ifNegative & 1;
    if (!positive && !negative)
      continue;
    Value tested =
        positive && negative ? dag.get(Op::And, bits, static_cast<std::int64_t>(sign - 1)) : bits;
    auto first = static_cast<std::int64_t>(each.first + (positive ? 0 : sign));
    Value isInRange = dag.compare(Condition::ULT, dag.get(Op::Sub, tested, first),
                                  static_cast<std::int64_t>(each.end - each.first));
    result = dag.get(Op::Or, result, isInRange);
  }
  return builder.fromBoolean(result);
}

/// Calls the C function \p name, or for floats the one with an f after it.
Value callMath(DAGBuilder &builder, const ir::Instruction &call, std::string name) {
  std::vector<Value> arguments;
  for (const ir::Value *argument : call.arguments()) {
    Value value = builder.valueOf(argument);
    arguments.push_back(value.type().isInteger() ? builder.dag.signResize(value, Int) : value);
  }
  if (name == "powi")
    name = arguments[0].type() == F32 ? "__powisf2" : "__powidf2";
  else if (arguments[0].type() == F32)
    name += 'f';
  return callPureLibrary(builder.dag, name, builder.typeOf(call.type), arguments);
}

Value buildMathCall(DAGBuilder &builder, const ir::Instruction &call) {
  std::string name(call.intrinsicName());
  if ((name == "lrint" || name == "lround") && call.type->bits == 64)
    name = "l" + name;
  return callMath(builder, call, name);
}

bool changesType(const ir::Instruction &cast) { return cast.type != cast.operand(0)->type; }

constexpr BuildRow Rows[] = {
    {Opcode::FAdd, buildAs<Op::FAdd, 2>},
    {Opcode::FSub, buildAs<Op::FSub, 2>},
    {Opcode::FMul, buildAs<Op::FMul, 2>},
    {Opcode::FDiv, buildAs<Op::FDiv, 2>},
    {Opcode::FRem, buildAs<Op::FRem, 2>},
    {Opcode::FNeg, buildAs<Op::FNeg, 1>},
    {Opcode::FPExt, buildAs<Op::FpExtend, 1>},
    {Opcode::FPTrunc, buildAs<Op::FpRound, 1>},
    {Opcode::FPToSI, buildAs<Op::FpToSInt, 1>},
    {Opcode::FPToUI, buildAs<Op::FpToUInt, 1>},
    {Opcode::SIToFP, buildAs<Op::SIntToFp, 1>},
    {Opcode::UIToFP, buildAs<Op::UIntToFp, 1>},
    {Opcode::BitCast, buildAs<Op::Bitcast, 1>, changesType},
    {Opcode::FCmp, buildCompare},
    {"fmuladd", buildAs<Op::FMulAdd, 3>},
    {"fabs", buildAs<Op::FAbs, 1>},
    {"sqrt", buildAs<Op::FSqrt, 1>},
    {"copysign", buildCopySign},
    {"is.fpclass", buildIsInClass},
    {"minnum", buildExtreme<ir::Predicate::FOlt>},
    {"maxnum", buildExtreme<ir::Predicate::FOgt>},
    // clang-format off
    {"floor", buildMathCall}, {"ceil", buildMathCall}, {"trunc", buildMathCall},
    {"round", buildMathCall}, {"roundeven", buildMathCall}, {"rint", buildMathCall},
    {"nearbyint", buildMathCall}, {"lrint", buildMathCall}, {"llrint", buildMathCall},
    {"lround", buildMathCall}, {"llround", buildMathCall}, 
    {"fma", buildMathCall}, {"pow", buildMathCall},
    {"powi", buildMathCall}, {"ldexp", buildMathCall}, {"exp", buildMathCall},
    {"exp2", buildMathCall}, {"exp10", buildMathCall}, {"log", buildMathCall},
    {"log2", buildMathCall}, {"log10", buildMathCall}, {"sin", buildMathCall},
    {"cos", buildMathCall}, {"tan", buildMathCall}, {"asin", buildMathCall},
    {"acos", buildMathCall}, {"atan", buildMathCall}, {"atan2", buildMathCall},
    {"sinh", buildMathCall}, {"cosh", buildMathCall}, {"tanh", buildMathCall},
    // clang-format on
};

} // namespace

BuildRows floatRows() { return Rows; }

} // namespace dagwood
