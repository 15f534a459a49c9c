/// \file
/// Patterns for loads and stores, and for the addresses of frame objects. The only kind of address
/// is a register plus twelve bits.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {
namespace {

// By the logarithm of the size.
constexpr Row SignedLoads[] = {load("lb"), load("lh"), LW, LD};
constexpr Row UnsignedLoads[] = {load("lbu"), load("lhu"), load("lwu"), LD};
constexpr Row Stores[] = {store("sb"), store("sh"), SW, SD};

Address matchAddress(Value base) {
  std::int64_t offset = 0;
  if (base.is(Op::Add) && base.operand(1).is(Op::Constant) &&
      fitsSigned(base.operand(1).signedConstant(), 12)) {
    offset = base.operand(1).signedConstant();
    base = base.operand(0);
  }
  return {base.is(Op::FrameIndex) ? Input(Operand::frame(base->frameIndex())) : Input(base),
          Value(), Operand::immediate(offset)};
}

const Row &rowFor(const Node &access) {
  ValueType type = access.memoryType();
  unsigned size = std::countr_zero(type.bytes());
  if (access.is(Op::Store))
    return type == F64 ? FSD : type == F32 ? FSW : Stores[size];
  if (type.isFloat())
    return type == F64 ? FLD : FLW;
  return access.extension() == Extension::Zero ? UnsignedLoads[size] : SignedLoads[size];
}

Value selectAccess(Selector &selector, Node &node) {
  return selectAccessAs(selector, node, rowFor(node), matchAddress(node.address()));
}

Value selectFrameAddress(Selector &selector, Node &node) {
  auto [base, index, displacement] = matchAddress(node);
  return selector.emit(ADDRESS, {base, index, displacement});
}

constexpr Pattern Patterns[] = {
    {required("rv-access", "load, store -> ld, sd and the like"),
     {Op::Load, Op::Store},
     selectAccess},
    {required("rv-frame-index", "frame_index -> addi"), {Op::FrameIndex}, selectFrameAddress},
};

} // namespace

void addMemory(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::riscv
