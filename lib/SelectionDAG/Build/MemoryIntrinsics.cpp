/// \file
/// memcpy, memmove and memset: a few loads and stores if the size is small, and otherwise a call.
#include "Rows.h"
#include "dagwood/SelectionDAG/Calls.h"
#include "dagwood/SelectionDAG/MemoryCopies.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

constexpr Rule InlineCopy{"inline-memcpy", "a small memcpy or memmove is loads and stores"};
constexpr Rule InlineFill{"inline-memset", "a small memset is stores"};

/// The size, if it is a constant of at most \p limit and the call is not volatile.
std::optional<std::uint32_t> smallSizeOf(const ir::Instruction &call, std::uint32_t limit) {
  const auto *size = call.arguments()[2]->as<ir::ConstantInt>();
  if (!size || size->bits > limit || !ir::isZero(*call.arguments()[3]))
    return std::nullopt;
  return size->bits;
}

AlignedAddress pointerArgument(DAGBuilder &builder, const ir::Instruction &call, unsigned index) {
  return {input(builder, call, index), std::max(call.signature->parameters[index].alignment, 1U)};
}

Value callInstead(DAGBuilder &builder, const ir::Instruction &call, std::string_view name) {
  std::array<Value, 3> arguments;
  for (unsigned index = 0; index < arguments.size(); ++index)
    arguments[index] = builder.dag.zeroResize(input(builder, call, index), builder.dag.wordType());
  builder.setChain(callLibrary(builder.dag, builder.chain(), name, {}, arguments).chain);
  return {};
}

template <bool MayOverlap>
Value buildCopy(DAGBuilder &builder, const ir::Instruction &call) {
  // A move holds every piece in a register at once.
  std::uint32_t mostMoved =
      widestPiece(builder.dag, InlineCopyLimit, 1).isVector() ? InlineCopyLimit : 24;
  std::optional<std::uint32_t> size = smallSizeOf(call, MayOverlap ? mostMoved : InlineCopyLimit);
  if (!size || !builder.gate.fire(InlineCopy))
    return callInstead(builder, call, MayOverlap ? "memmove" : "memcpy");
  AlignedAddress to = pointerArgument(builder, call, 0), from = pointerArgument(builder, call, 1);
  builder.setChain(copyInline(builder.dag, builder.chain(), to, from, *size, MayOverlap));
  return {};
}

Value buildFill(DAGBuilder &builder, const ir::Instruction &call) {
  SelectionDAG &dag = builder.dag;
  std::optional<std::uint32_t> size = smallSizeOf(call, InlineCopyLimit);
  if (!size || !builder.gate.fire(InlineFill))
    return callInstead(builder, call, "memset");

  AlignedAddress to = pointerArgument(builder, call, 0);
  Value byte = input(builder, call, 1), chain = builder.chain();
  Value word = dag.get(Op::Mul, dag.zeroResize(byte, dag.wordType()), repeatedByte(1));
  std::vector<Value> stores;
  for (std::uint32_t offset = 0; offset < *size; offset += stores.back()->memoryType().bytes()) {
    ValueType type = widestPiece(dag, *size - offset, to.alignment);
    type = type.isFloat() ? word.type() : type;
    Value piece = type.isVector() ? bitcast(dag, splat(dag, byte, type.bytes()), type) : word;
    stores.push_back(dag.store(chain, piece, dag.offsetAddress(to.address, offset),
                               {type, alignmentAt(to.alignment, offset)}));
  }
  builder.setChain(stores.empty() ? chain : dag.tokenFactor(stores));
  return {};
}

constexpr BuildRow Rows[] = {
    {"memcpy", buildCopy<false>},
    {"memmove", buildCopy<true>},
    {"memset", buildFill},
};

} // namespace

BuildRows memoryIntrinsicRows() { return Rows; }

RuleList memoryIntrinsicRules() { return {&InlineCopy, &InlineFill}; }

} // namespace dagwood
