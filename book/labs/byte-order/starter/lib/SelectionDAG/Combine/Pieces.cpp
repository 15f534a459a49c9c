/// \file
/// Accesses that touch a piece of what a neighbour on the chain touches.
#include "Rules.h"
#include "dagwood/Target/Target.h"

namespace dagwood {
namespace {

/// An address, as some value plus a constant.
struct Place {
  Value base;
  std::int64_t offset = 0;
};

/// Where the load or store \p access starts. Two places can be compared only if they have one base.
[[maybe_unused]] Place placeOf(const Node &access) {
  Value address = access.address();
  if (isWithConstant(address, Op::Add))
    return {address.operand(0), address.operand(1).signedConstant()};
  return {address};
}

/// (load (store x, p), p + offset) -> some bytes of x, extended as the load would have.
Value forwardPiece([[maybe_unused]] Combiner &combiner, [[maybe_unused]] Node &load) {
  // Steps 2 and 3.
  return {};
}

/// (store<i8> b, p + 1, after (store<i8> a, p)) -> (store<i16> a and b, p), for constants.
Value mergeStores([[maybe_unused]] Combiner &combiner, [[maybe_unused]] Node &second) {
  // Step 4.
  return {};
}

constexpr CombineRule Table[] = {
    {{"forward-piece", "a load from within the store before it -> a piece of the stored value"},
     {Op::Load},
     forwardPiece},
    {{"merge-stores", "two stores of constants, side by side -> one store"},
     {Op::Store},
     mergeStores},
};

} // namespace

CombineRules pieceRules() { return Table; }

} // namespace dagwood
