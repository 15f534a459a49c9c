/// \file
/// Patterns for the shuffles that SSE2 has an instruction or a short idiom for, cheapest first.
#include "Shuffles.h"

namespace dagwood::x86 {
namespace {

/// Interleaves the lanes in the low or the high halves of two registers.
struct Unpack {
  unsigned size; ///< Of a lane.
  unsigned firstByte;
  Packed rows;
};
constexpr Unpack Unpacks[] = {{1, 0, {"punpcklbw"}},  {1, 8, {"punpckhbw"}}, {2, 0, {"punpcklwd"}},
                              {2, 8, {"punpckhwd"}},  {4, 0, {"punpckldq"}}, {4, 8, {"punpckhdq"}},
                              {8, 0, {"punpcklqdq"}}, {8, 8, {"punpckhqdq"}}};
// These replace lane 0. From memory they would clear the other lanes, so they have no such form.
constexpr Row MOVSS("movss", "{2}, {0}", {def(VR128), tiedUse(VR128), use(VR128)});
constexpr Row MOVSD("movsd", "{2}, {0}", {def(VR128), tiedUse(VR128), use(VR128)});

/// Which source is an instruction's first operand, and which its second.
constexpr std::pair<unsigned, unsigned> Orders[] = {{0, 1}, {1, 0}, {0, 0}};

/// The immediate that picks four of four lanes. One that does not matter stays where it is.
MachineOperand encode(std::span<const std::int64_t> picks) {
  std::int64_t code = 0;
  for (std::int64_t lane = 0; lane < 4; ++lane)
    code |= (picks[lane] == AnyLane ? lane : picks[lane] % 4) << 2 * lane;
  return immediate(code);
}

Value emitPermute(Selector &selector, const Permute &rows, Value vector,
                  std::span<const std::int64_t> picks) {
  MachineOperand code = encode(picks);
  return code.value() == 0b11'10'01'00 ? vector : selector.emit(rows.rr, {vector, code});
}

Value selectPermute(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  std::optional<Picks> picks = shuffle.inLanesOf(4);
  return picks && shuffle.hasOneSource() ? emitPermute(selector, PSHUFD, shuffle.sources[0], *picks)
                                         : Value();
}

Value selectUnpack(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  for (const Unpack &unpack : Unpacks)
    for (std::pair order : Orders)
      if (shuffle.matches([&](unsigned byte) {
            unsigned lane = byte / unpack.size, source = lane % 2 == 0 ? order.first : order.second;
            return source * VectorBytes + unpack.firstByte + lane / 2 * unpack.size +
                   byte % unpack.size;
          }))
        return selector.emit(unpack.rows.rr,
                             {shuffle.sources[order.first], shuffle.sources[order.second]});
  return {};
}

Value selectLowLaneMove(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  for (unsigned size : {4, 8})
    for (unsigned low : {0, 1})
      if (shuffle.matches(
              [&](unsigned byte) { return (byte < size ? low : 1 - low) * VectorBytes + byte; }))
        return selector.emit(size == 4 ? MOVSS : MOVSD,
                             {shuffle.sources[1 - low], shuffle.sources[low]});
  return {};
}

/// Each half of a `shufps` reads one register. A half that wants both gets a `shufps` of its own.
Value selectByHalves(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  std::optional<Picks> picks = shuffle.inLanesOf(4);
  if (!picks)
    return {};
  std::array<Value, 2> halves;
  for (unsigned half : {0, 1}) {
    std::int64_t &first = (*picks)[2 * half], &second = (*picks)[2 * half + 1];
    halves[half] = shuffle.sources[std::max({first, second, std::int64_t{0}}) / 4];
    if (first == AnyLane || second == AnyLane || first / 4 == second / 4)
      continue;
    halves[half] =
        selector.emit(SHUFPS.rr, {shuffle.sources[first / 4], shuffle.sources[second / 4],
                                  encode(std::array{first, first, second, second})});
    first = 0;
    second = 2;
  }
  return selector.emit(SHUFPS.rr, {halves[0], halves[1], encode(*picks)});
}

/// Where \p wanted is among the two \p slots, after taking a free one if need be; else AnyLane.
std::int64_t findSlot(std::span<std::int64_t> slots, std::int64_t wanted) {
  for (std::int64_t slot : {0, 1})
    if (slots[slot] == wanted || slots[slot] == AnyLane) {
      slots[slot] = wanted;
      return slot;
    }
  return AnyLane;
}

/// `pshuflw` and `pshufhw` move words within a half. A `pshufd` first brings each half its words.
Value emitWordsAfterPairs(Selector &selector, Value vector, Picks words) {
  Picks pairs(4, AnyLane);
  for (std::int64_t half : {0, 1}) {
    std::span own = std::span(words).subspan(4 * half, 4);
    if (std::ranges::all_of(own,
                            [&](std::int64_t word) { return word == AnyLane || word / 4 == half; }))
      continue;
    for (std::int64_t &word : own) {
      std::int64_t slot =
          word == AnyLane ? 0 : findSlot(std::span(pairs).subspan(2 * half, 2), word / 2);
      if (slot == AnyLane)
        return {};
      word = word == AnyLane ? word : 2 * slot + word % 2;
    }
  }
  vector = emitPermute(selector, PSHUFLW, emitPermute(selector, PSHUFD, vector, pairs), words);
  return emitPermute(selector, PSHUFHW, vector, std::span(words).last(4));
}

/// The other way round: each half makes up to two pairs of its own words, and `pshufd` places them.
Value emitPairsAfterWords(Selector &selector, Value vector, const Picks &words) {
  Picks made(4, AnyLane), pairs(4, AnyLane), within(8, AnyLane);
  for (std::size_t pair = 0; pair < 4; ++pair) {
    std::int64_t low = words[2 * pair], high = words[2 * pair + 1];
    if (low == AnyLane && high == AnyLane)
      continue;
    low = low == AnyLane ? high : low;
    high = high == AnyLane ? low : high;
    std::int64_t half = low / 4,
                 slot = findSlot(std::span(made).subspan(2 * half, 2), 8 * low + high);
    if (high / 4 != half || slot == AnyLane)
      return {};
    pairs[pair] = 2 * half + slot;
    within[2 * pairs[pair]] = low;
    within[2 * pairs[pair] + 1] = high;
  }
  vector = emitPermute(selector, PSHUFHW, emitPermute(selector, PSHUFLW, vector, within),
                       std::span(within).last(4));
  return emitPermute(selector, PSHUFD, vector, pairs);
}

Value emitWords(Selector &selector, Value vector, const Picks &words) {
  bool staysInHalf = true;
  for (std::int64_t lane = 0; lane < 8; ++lane)
    staysInHalf &= words[lane] == AnyLane || words[lane] / 4 == lane / 4;
  Value result = staysInHalf ? Value() : emitPairsAfterWords(selector, vector, words);
  return result ? result : emitWordsAfterPairs(selector, vector, words);
}

/// The words of some other vector that give \p shuffle, if `wordFor(pick, byte)` says which word of
/// it has byte `pick` of the source in the half that `byte` needs.
template <class WordFor>
std::optional<Picks> inWordsOf(const ByteShuffle &shuffle, WordFor wordFor) {
  Picks words(8, AnyLane);
  for (unsigned byte = 0; byte < VectorBytes; ++byte) {
    if (shuffle[byte] == AnyLane)
      continue;
    std::int64_t &word = words[byte / 2], wanted = wordFor(shuffle[byte], static_cast<int>(byte));
    if (wanted < 0 || wanted >= 8 || (word != AnyLane && word != wanted))
      return std::nullopt;
    word = wanted;
  }
  return words;
}

/// Words as they are, with their bytes swapped, or with one byte twice: a splat is one of these.
Value selectWords(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  Value vector = shuffle.sources[0];
  if (!shuffle.hasOneSource())
    return {};
  if (std::optional<Picks> words = shuffle.inLanesOf(2))
    return emitWords(selector, vector, *words);
  if (auto words = inWordsOf(
          shuffle, [](int pick, int byte) { return pick % 2 != byte % 2 ? pick / 2 : -1; })) {
    Value raised = selector.emit(PSLLW.ri, {vector, immediate(8)});
    return emitWords(
        selector, selector.emit(POR.rr, {raised, selector.emit(PSRLW.ri, {vector, immediate(8)})}),
        *words);
  }
  for (int half : {0, 1})
    if (auto words = inWordsOf(shuffle, [&](int pick, int) { return pick - 8 * half; }))
      return emitWords(selector, selector.emit(Unpacks[half].rows.rr, {vector, vector}), *words);
  return {};
}

/// Whether \p shuffle takes the piece of \p size bytes at \p offset from every lane of \p stride.
bool isPack(const ByteShuffle &shuffle, unsigned size, unsigned stride, unsigned offset) {
  unsigned total = shuffle.hasOneSource() ? VectorBytes : 2 * VectorBytes;
  return shuffle.matches(
      [&](unsigned byte) { return (byte / size * stride + offset + byte % size) % total; });
}

/// Packs what \p prepare makes of each source.
template <class Prepare>
Value emitPack(Selector &selector, const Packed &rows, const ByteShuffle &shuffle,
               Prepare prepare) {
  Value first = prepare(shuffle.sources[0]),
        second = shuffle.hasOneSource() ? first : prepare(shuffle.sources[1]);
  return selector.emit(rows.rr, {first, second});
}

/// Every second, fourth or eighth byte. With zeros above it, a byte is too small to saturate.
Value selectBytePack(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  for (unsigned stride : {2, 4, 8})
    for (unsigned offset = 0; offset < stride; ++offset) {
      if (!isPack(shuffle, 1, stride, offset))
        continue;
      Value packed = emitPack(selector, PACKUSWB, shuffle, [&](Value source) {
        ByteSet above = upperBytes(1, stride);
        bool isClear = offset == 0 ? (zeroBytesOf(source) & above) == above : offset == stride - 1;
        if (offset != 0)
          source = selector.emit((stride == 2   ? PSRLW
                                  : stride == 4 ? PSRLD
                                                : PSRLQ)
                                     .ri,
                                 {source, immediate(8 * offset)});
        return isClear ? source : emitMasked(selector, source, ~above);
      });
      for (; stride > 2; stride /= 2)
        packed = selector.emit(PACKUSWB.rr, {packed, packed});
      return packed;
    }
  return {};
}

/// Every second word. With its sign above it, a word is too small to saturate.
Value selectWordPack(Selector &selector, Node &node) {
  ByteShuffle shuffle(node);
  bool takesLow = isPack(shuffle, 2, 4, 0);
  if (!takesLow && !isPack(shuffle, 2, 4, 2))
    return {};
  return emitPack(selector, PACKSSDW, shuffle, [&](Value source) {
    if (takesLow && fitsSignedWords(source, 32))
      return source;
    Value atTop = takesLow ? selector.emit(PSLLD.ri, {source, immediate(16)}) : source;
    return selector.emit(PSRAD.ri, {atTop, immediate(16)});
  });
}

template <unsigned Limit>
Value selectShiftsAndMasks(Selector &selector, Node &node) {
  return emitShiftsAndMasks(selector, ByteShuffle(node), Limit);
}

constexpr Pattern Patterns[] = {
    {{"x86-idle-shuffle", "a shuffle whose zeros are there already -> its operand"},
     {Op::Shuffle},
     selectShiftsAndMasks<0>},
    {{"x86-pshufd", "a shuffle of one vector's 32-bit lanes -> pshufd"},
     {Op::Shuffle},
     selectPermute},
    {{"x86-unpack", "an interleaving of low or high halves -> punpck"},
     {Op::Shuffle},
     selectUnpack},
    {{"x86-shift-bytes", "a shuffle that only moves or only clears -> psrldq, pslldq or pand"},
     {Op::Shuffle},
     selectShiftsAndMasks<1>},
    {{"x86-move-low-lane", "a shuffle that replaces lane 0 -> movss or movsd"},
     {Op::Shuffle},
     selectLowLaneMove},
    {{"x86-shufps", "any other shuffle of 32-bit lanes -> one to three shufps"},
     {Op::Shuffle},
     selectByHalves},
    {{"x86-pack-bytes", "every second, fourth or eighth byte -> pand and packuswb"},
     {Op::Shuffle},
     selectBytePack},
    {{"x86-shuffle-words", "a shuffle of one vector's words -> pshuflw, pshufhw and pshufd"},
     {Op::Shuffle},
     selectWords},
    {{"x86-pack-words", "every second word -> shifts and packssdw"}, {Op::Shuffle}, selectWordPack},
    {required("x86-any-shuffle", "shift, mask and merge each run of bytes"),
     {Op::Shuffle},
     selectShiftsAndMasks<UINT_MAX>},
};

} // namespace

std::span<const Pattern> shufflePatterns() { return Patterns; }

} // namespace dagwood::x86
