/// \file
/// The shuffle of last resort. SSE2 cannot move each byte where it likes, but it can move them all
/// alike.
///
/// So the bytes that come from one source and go the same distance are one *run*. Each run is
/// shifted into place and masked, and the runs are merged with `por`. A blend is two runs that stay
/// where they are, and a rotation is two that need no mask.
#include "Shuffles.h"

namespace dagwood::x86 {
namespace {

struct Run {
  int source;
  int distance;      ///< In bytes, towards the top of the register.
  ByteSet bytes = 0; ///< Of the result.
  bool needsMask = false;
};

/// Whether shifting \p run leaves something in a byte that is not its own, and that matters.
bool strays(const ByteShuffle &shuffle, const Run &run) {
  for (int byte = 0; byte < int{VectorBytes}; ++byte) {
    int from = byte - run.distance;
    bool isZero = from < 0 || from >= int{VectorBytes} ||
                  shuffle.isZero(run.source * int{VectorBytes} + from);
    if (!isZero && shuffle[byte] != AnyLane && (run.bytes >> byte & 1) == 0)
      return true;
  }
  return false;
}

std::vector<Run> runsOf(const ByteShuffle &shuffle) {
  std::vector<Run> runs;
  for (int byte = 0; byte < int{VectorBytes}; ++byte) {
    if (shuffle[byte] == AnyLane || shuffle.wantsZero(byte))
      continue;
    Run own{shuffle[byte] / int{VectorBytes}, byte - shuffle[byte] % int{VectorBytes}};
    auto run = std::ranges::find_if(runs, [&](const Run &each) {
      return each.source == own.source && each.distance == own.distance;
    });
    (run == runs.end() ? runs.emplace_back(own) : *run).bytes |= 1U << byte;
  }
  for (Run &run : runs)
    run.needsMask = strays(shuffle, run);
  return runs;
}

} // namespace

ByteShuffle::ByteShuffle(const Node &shuffle) : sources{shuffle.operand(0), shuffle.operand(1)} {
  int size = static_cast<int>(shuffle.type().laneType().bytes());
  for (int byte = 0; byte < int{VectorBytes}; ++byte) {
    auto pick = static_cast<int>(shuffle.lanes()[byte / size]);
    picks[byte] = pick == AnyLane ? pick : pick * size + byte % size;
  }
  zeros = zeroBytesOf(sources[0]) | std::uint32_t{zeroBytesOf(sources[1])} << VectorBytes;
}

std::optional<Picks> ByteShuffle::inLanesOf(unsigned size) const {
  Picks lanes(VectorBytes / size, AnyLane);
  for (unsigned byte = 0; byte < VectorBytes; ++byte) {
    if (picks[byte] == AnyLane)
      continue;
    std::int64_t &lane = lanes[byte / size], wanted = picks[byte] / size;
    if (picks[byte] % size != byte % size || (lane != AnyLane && lane != wanted))
      return std::nullopt;
    lane = wanted;
  }
  return lanes;
}

Value emitShiftsAndMasks(Selector &selector, const ByteShuffle &shuffle, unsigned limit) {
  std::vector<Run> runs = runsOf(shuffle);
  unsigned count = 0;
  for (const Run &run : runs)
    count += (run.distance != 0 ? 1 : 0) + (run.needsMask ? 1 : 0) + (&run != runs.data() ? 1 : 0);
  if (count > limit)
    return {};
  Value result;
  for (const Run &run : runs) {
    Value part = shuffle.sources[run.source];
    if (run.distance != 0)
      part = selector.emit(run.distance > 0 ? PSLLDQ : PSRLDQ,
                           {part, immediate(std::abs(run.distance))});
    if (run.needsMask)
      part = emitMasked(selector, part, run.bytes);
    result = result ? selector.emit(POR.rr, {result, part}) : part;
  }
  return result ? result : selector.emit(ZEROS, {});
}

} // namespace dagwood::x86
