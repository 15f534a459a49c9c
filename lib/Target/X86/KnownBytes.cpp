/// \file
/// What is known of the bytes of a vector. Bytes, unlike lanes, are the same through any cast.
#include "VectorPatterns.h"

namespace dagwood::x86 {
namespace {

constexpr unsigned MaxDepth = 4;

template <class Test>
ByteSet bytesWhere(Test test) {
  unsigned bytes = 0;
  for (unsigned byte = 0; byte < VectorBytes; ++byte)
    bytes |= test(byte) ? 1U << byte : 0;
  return bytes;
}

ByteSet zeroBytesOf(Value vector, unsigned depth) {
  vector = withoutCasts(vector);
  if (depth == MaxDepth || !vector.type().isVector())
    return 0;
  unsigned size = vector.laneBits() / 8;
  auto of = [&](unsigned index) { return zeroBytesOf(vector.operand(index), depth + 1); };
  switch (vector->op()) {
  case Op::VConstant:
    return bytesWhere([&](unsigned byte) {
      return (vector->lanes()[byte / size] >> 8 * (byte % size) & 0xFF) == 0;
    });
  case Op::ScalarToVector: // It will be a movd or a movq, unless the scalar is in the register
                           // already.
    return vector.type().laneType().isInteger() ? upperBytes(std::max(size, 4U), VectorBytes) : 0;
  case Op::And:
    return of(0) | of(1);
  case Op::Or:
  case Op::Xor:
    return of(0) & of(1);
  case Op::Srl:
    if (!vector.operand(1).isConstant() || vector.operand(1).constant() >= vector.laneBits())
      return 0;
    return upperBytes(size - vector.operand(1).constant() / 8, size);
  case Op::Shuffle: {
    unsigned both = of(0) | of(1) << VectorBytes;
    return bytesWhere([&](unsigned byte) {
      std::int64_t pick = vector->lanes()[byte / size];
      return pick != AnyLane && (both >> (pick * size + byte % size) & 1) != 0;
    });
  }
  default:
    return 0;
  }
}

} // namespace

ByteSet zeroBytesOf(Value vector) { return zeroBytesOf(vector, 0); }

bool fitsSignedWords(Value vector, unsigned laneBits) {
  ByteSet aboveByte = upperBytes(1, laneBits / 8);
  if ((zeroBytesOf(vector) & aboveByte) == aboveByte)
    return true;
  vector = withoutCasts(vector);
  if (!vector.type().isVector() || vector.laneBits() < laneBits)
    return false;
  if (vector.is(Op::SetCC))
    return true;
  if (vector.laneBits() != laneBits)
    return false;
  if (vector.is(Op::VConstant))
    return std::ranges::all_of(vector->lanes(),
                               [](std::int64_t lane) { return fitsSigned(lane, 16); });
  return vector.is(Op::Sra) && vector.operand(1).isConstant() &&
         vector.operand(1).constant() >= laneBits - 16;
}

} // namespace dagwood::x86
