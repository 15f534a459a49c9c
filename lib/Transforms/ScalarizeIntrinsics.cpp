/// \file
/// Intrinsics on vectors: reductions, and those that work on each element by itself.
#include "Scalarizer.h"

#include <algorithm>
#include <array>

namespace dagwood::ir {
namespace {

/// How `llvm.vector.reduce.NAME` combines two elements: by an intrinsic, or else by an opcode.
struct Reduction {
  std::string_view name;
  std::string_view intrinsic;
  Opcode opcode = Opcode::Call;
};

constexpr Reduction Reductions[] = {
    {"add", "", Opcode::Add},   {"mul", "", Opcode::Mul}, {"and", "", Opcode::And},
    {"or", "", Opcode::Or},     {"xor", "", Opcode::Xor}, {"fadd", "", Opcode::FAdd},
    {"fmul", "", Opcode::FMul}, {"smax", "smax"},         {"smin", "smin"},
    {"umax", "umax"},           {"umin", "umin"},         {"fmax", "maxnum"},
    {"fmin", "minnum"},         {"fmaximum", "maximum"},  {"fminimum", "minimum"},
};

constexpr std::string_view MaskedAccesses[] = {"masked.load",       "masked.store",
                                               "masked.gather",     "masked.scatter",
                                               "masked.expandload", "masked.compressstore"};

/// Combines from left to right, after the starting value if there is one, as rounding requires.
Value *reduce(Scalarizer &scalarizer, const Instruction &call, const Reduction &reduction) {
  Value *result = nullptr;
  for (Value *argument : call.arguments())
    for (Value *lane : scalarizer.lanesOf(argument)) {
      if (!result)
        result = lane;
      else if (reduction.intrinsic.empty())
        result = scalarizer.binary(reduction.opcode, result, lane);
      else
        result = scalarizer.callIntrinsic(reduction.intrinsic, call.type, std::array{result, lane},
                                          {&call.type, 1});
    }
  return result;
}

/// How many lanes come before the first that is not zero. A loop with an early exit ends in this.
Value *countLeadingZeroLanes(Scalarizer &scalarizer, const Instruction &call) {
  Lanes lanes = scalarizer.lanesOf(call.arguments()[0]);
  Value *count = scalarizer.integer(call.type, lanes.size());
  for (std::size_t index = lanes.size(); index-- > 0;) {
    Value *isSet =
        scalarizer.compare(Predicate::Ne, lanes[index], scalarizer.zero(lanes[index]->type));
    count = scalarizer.select(isSet, scalarizer.integer(call.type, index), count);
  }
  return count;
}

/// The last lane that the mask selects, or else the third argument.
Value *lastSelectedLane(Scalarizer &scalarizer, const Instruction &call) {
  Value *last = call.arguments()[2];
  for (std::size_t index = 0; index < call.arguments()[0]->type->count; ++index) {
    Lanes pair = scalarizer.laneOfEach(call.arguments().first(2), index);
    last = scalarizer.select(pair[1], pair[0], last);
  }
  return last;
}

/// The vectors that \p call gives: its result, or the fields of that.
std::span<const Type *const> resultVectors(const Instruction &call) {
  return call.type->isStruct() ? call.type->fields : std::span(&call.type, 1);
}

/// Whether \p call has the shape of an element-wise operation. If its intrinsic is really something
/// else, the scalar calls that are made from it will be refused by name.
bool isElementWise(const Instruction &call) {
  std::span<const Type *const> results = resultVectors(call);
  auto hasAllLanes = [&](const Type *type) {
    return type->isVector() && type->count == results.front()->count;
  };
  return !results.empty() && std::ranges::all_of(results, hasAllLanes) &&
         std::ranges::all_of(call.arguments(), [&](const Value *argument) {
           return argument->type->isScalar() || hasAllLanes(argument->type);
         });
}

/// The types that tell apart the scalar forms of the intrinsic that \p call calls.
std::vector<const Type *> suffixesOf(const Instruction &call) {
  std::vector<const Type *> suffixes;
  auto add = [&](const Type *type) {
    if (!type->laneType()->isInteger(1) && std::ranges::count(suffixes, type->laneType()) == 0)
      suffixes.push_back(type->laneType());
  };
  std::ranges::for_each(resultVectors(call), add);
  std::ranges::for_each(call.signature->type->parameters(), add);
  if (suffixes.empty())
    suffixes.push_back(resultVectors(call).front()->element);
  return suffixes;
}

Lanes callForEachLane(Scalarizer &scalarizer, const Instruction &call) {
  std::vector<const Type *> suffixes = suffixesOf(call), fields;
  for (const Type *vector : resultVectors(call))
    fields.push_back(vector->element);
  const Type *result = call.type->isStruct() ? scalarizer.types.structure(fields) : fields.front();

  Lanes lanes(resultVectors(call).front()->count);
  for (std::size_t index = 0; index < lanes.size(); ++index)
    lanes[index] = scalarizer.callIntrinsic(
        call.intrinsicName(), result, scalarizer.laneOfEach(call.arguments(), index), suffixes);
  return lanes;
}

/// Turns a struct for each lane into a struct of vectors.
Value *transpose(Scalarizer &scalarizer, const Lanes &structs, const Type *type) {
  Lanes fields;
  for (std::uint32_t field = 0; field < type->count; ++field) {
    Lanes lanes = structs;
    for (Value *&lane : lanes)
      lane = scalarizer.extractValue(lane, {&field, 1});
    fields.push_back(scalarizer.putTogether(type->fields[field], lanes));
  }
  return scalarizer.putTogether(type, fields);
}

} // namespace

Value *scalarizeIntrinsic(Scalarizer &scalarizer, Instruction &call) {
  constexpr std::string_view ReducePrefix = "vector.reduce.";
  std::string_view name = call.intrinsicName();
  if (name.starts_with(ReducePrefix))
    for (const Reduction &reduction : Reductions)
      if (name.substr(ReducePrefix.size()) == reduction.name)
        return reduce(scalarizer, call, reduction);
  if (name == "experimental.cttz.elts")
    return countLeadingZeroLanes(scalarizer, call);
  if (name == "experimental.vector.extract.last.active")
    return lastSelectedLane(scalarizer, call);
  if (std::ranges::count(MaskedAccesses, name) != 0)
    return scalarizeMaskedAccess(scalarizer, call);
  if (name.starts_with("vector.") || !isElementWise(call))
    return &call;
  Lanes lanes = callForEachLane(scalarizer, call);
  return call.type->isStruct() ? transpose(scalarizer, lanes, call.type)
                               : scalarizer.putTogether(call.type, lanes);
}

} // namespace dagwood::ir
