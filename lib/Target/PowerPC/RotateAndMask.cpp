/// \file
/// `rlwinm` rotates a word and keeps one run of its bits.
///
/// A logical shift is a rotation that masks off the bits which came round. Rotations add up and
/// masks intersect, so a series of shifts and masks is again one rotation and one mask.

#include "RotateAndMask.h"

namespace dagwood::ppc {
namespace {

constexpr unsigned MaxNodes = 4;

/// Whether an arithmetic shift by \p amount may be taken for a logical one, when only the bits of
/// \p kept are read from its result. A rotation cannot make the copies of the sign.
bool dropsSignCopies(unsigned amount, std::uint32_t kept) {
  std::uint32_t signCopies = ~(~0U >> amount);
  return (kept & signCopies) == 0;
}

/// \p form, with the node at its source taken in as well, if that is a shift or a mask.
std::optional<RotateAndMask> absorbSource(const RotateAndMask &form) {
  Value source = form.source;
  auto absorb = [&](unsigned rotation, std::uint32_t mask) {
    return RotateAndMask{source.operand(0), (form.rotation + rotation) % 32,
                         form.mask & std::rotl(mask, static_cast<int>(form.rotation)),
                         form.nodeCount + 1};
  };
  if (source->operandCount() < 2 || !source.operand(source->operandCount() - 1).isConstant())
    return {};
  std::uint32_t constant = wordOf(source.operand(source->operandCount() - 1));
  if (source.is(Op::And))
    return absorb(0, constant);
  if (constant >= 32)
    return {};
  if (source.is(Op::Shl))
    return absorb(constant, ~0U << constant);
  if (source.is(Op::Fshl) && source.operand(0) == source.operand(1))
    return absorb(constant, ~0U);
  std::uint32_t kept = std::rotr(form.mask, static_cast<int>(form.rotation));
  if (source.is(Op::Srl) || (source.is(Op::Sra) && dropsSignCopies(constant, kept)))
    return absorb(32 - constant, ~0U >> constant);
  return {};
}

/// (and (shift x, n), mask), (shift (and x, mask), n), (shift (shift x, m), n) -> rlwinm
Value selectRotateAndMask(Selector &selector, Node &node) {
  RotateAndMask form = matchRotateAndMask(node);
  if (form.nodeCount < 2)
    return {};
  return selector.emit(RLWINM, {form.source, immediate(form.rotation), immediate(form.mask)});
}

constexpr Pattern Patterns[] = {
    {{"rotate-and-mask", "(and (shift x, n), mask) -> rlwinm"},
     {Op::And, Op::Shl, Op::Srl},
     selectRotateAndMask},
};

} // namespace

RotateAndMask matchRotateAndMask(Value value) {
  RotateAndMask best = {value};
  for (auto form = absorbSource(best); form && form->nodeCount <= MaxNodes;
       form = absorbSource(*form))
    if (isRunOfOnes(form->mask))
      best = *form;
  return best;
}

void addRotateAndMask(Target &target) { target.lowering->patterns.add(Patterns); }

} // namespace dagwood::ppc
