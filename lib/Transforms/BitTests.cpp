/// \file
/// Tests `1 << offset` against one mask for each target.
#include "SwitchSearch.h"

#include <algorithm>
#include <bit>

namespace dagwood::ir {

const Rule BitTestRule{"bit-test",
                       "cases that fit a word and have few targets are tests of a mask"};

namespace {

/// The masks are of C's `int`, which any target can test in one instruction or two.
constexpr unsigned MaskBits = 32;

/// How many ranges make the masks worth while, for one, two and three targets.
constexpr std::size_t RangesNeeded[] = {3, 5, 6};

/// The offsets that lead to one target.
struct Mask {
  Block *target;
  std::uint32_t bits;
};

void addRange(std::vector<Mask> &masks, const CaseRange &first, const CaseRange &range) {
  auto mask = std::ranges::find(masks, range.target, &Mask::target);
  if (mask == masks.end())
    mask = masks.insert(mask, {range.target, 0});
  mask->bits |= static_cast<std::uint32_t>(
      lowBits(static_cast<unsigned>(range.offsetOf(range.high)) + 1) << first.offsetOf(range.low));
}

void dispatchByMasks(SwitchContext &context, const Cluster &cluster, Value *offset) {
  std::vector<Mask> masks;
  for (const CaseRange &range : cluster.ranges)
    addRange(masks, cluster.ranges.front(), range);
  std::ranges::stable_sort(masks, std::greater(),
                           [](const Mask &mask) { return std::popcount(mask.bits); });

  // If no offset leads to the default, the last target needs no test.
  std::uint32_t covered = 0;
  for (const Mask &mask : masks)
    covered |= mask.bits;
  Block *otherwise = &context.fallback;
  if (masks.size() > 1 && (context.isFallbackUnreachable || isLowMask(covered))) {
    otherwise = masks.back().target;
    masks.pop_back();
  }

  Builder &builder = context.builder;
  const Type *word = builder.types.integer(MaskBits);
  Value *bit = builder.binary(Opcode::Shl, builder.integer(word, 1), builder.resize(offset, word));
  for (const Mask &mask : masks) {
    Value *isHit = builder.compare(Predicate::Ne, builder.binary(Opcode::And, bit, mask.bits),
                                   builder.zero(word));
    bool isLast = &mask == &masks.back();
    Block &next = isLast ? *otherwise : builder.function.addBlock();
    builder.branch(isHit, *mask.target, next);
    if (!isLast)
      builder.moveToEnd(next);
  }
}

/// How many of \p clusters, from the first on, make a profitable group of masks; 0 if none do.
std::size_t longestGroup(std::span<const Cluster> clusters) {
  const CaseRange &first = clusters.front().ranges.front();
  std::vector<Mask> masks;
  std::size_t best = 0;
  for (std::size_t count = 1; count <= clusters.size(); ++count) {
    const CaseRange &range = clusters[count - 1].ranges.front();
    if (first.offsetOf(range.high) >= MaskBits)
      break;
    addRange(masks, first, range);
    if (masks.size() > std::size(RangesNeeded))
      break;
    if (count >= RangesNeeded[masks.size() - 1])
      best = count;
  }
  return best;
}

} // namespace

void formBitTests(std::vector<Cluster> &clusters, RuleGate &gate) {
  std::vector<Cluster> merged;
  for (std::span<const Cluster> rest = clusters; !rest.empty();) {
    std::size_t count = longestGroup(rest);
    if (count != 0 && gate.fire(BitTestRule)) {
      merged.push_back({{rest.front().ranges.data(), count}, dispatchByMasks});
    } else {
      merged.push_back(rest.front());
      count = 1;
    }
    rest = rest.subspan(count);
  }
  clusters = std::move(merged);
}

} // namespace dagwood::ir
