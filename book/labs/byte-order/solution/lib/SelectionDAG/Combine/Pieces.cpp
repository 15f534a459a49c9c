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
Place placeOf(const Node &access) {
  Value address = access.address();
  if (isWithConstant(address, Op::Add))
    return {address.operand(0), address.operand(1).signedConstant()};
  return {address};
}

/// Whether \p access may be changed, and moves an integer that fills its bytes.
bool isPlainInteger(const Node &access) {
  ValueType type = access.memoryType();
  return !access.isVolatile() && type.isInteger() && type.bits() % 8 == 0;
}

/// The store that \p access is chained straight after, if both are plain and have one base.
Node *storeBefore(const Node &access) {
  Value chain = access.chain();
  bool isNeighbour = chain.is(Op::Store) && placeOf(chain.node()).base == placeOf(access).base;
  return isNeighbour && isPlainInteger(access) && isPlainInteger(chain.node()) ? &chain.node()
                                                                               : nullptr;
}

/// (load (store x, p), p + offset) -> some bytes of x, extended as the load would have.
Value forwardPiece(Combiner &combiner, Node &load) {
  Node *store = storeBefore(load);
  if (!store)
    return {};
  SelectionDAG &dag = combiner.dag;
  ValueType piece = load.memoryType();
  std::int64_t bytesBefore = placeOf(load).offset - placeOf(*store).offset;
  std::int64_t bytesAfter = std::int64_t{store->memoryType().bytes()} - piece.bytes() - bytesBefore;
  if (bytesBefore < 0 || bytesAfter < 0)
    return {};
  std::int64_t shift = 8 * (dag.target().isBigEndian ? bytesAfter : bytesBefore);
  Value value = dag.anyResize(dag.get(Op::Srl, store->storedValue(), shift), load.type());
  if (load.extension() == Extension::Sign)
    value = dag.inReg(Op::SignExtendInReg, value, piece);
  else if (load.extension() == Extension::Zero)
    value = dag.zeroExtendInReg(value, piece);
  return combiner.combineTo(load, {value, load.chain()});
}

/// (store<i8> b, p + 1, after (store<i8> a, p)) -> (store<i16> a and b, p), for constants.
///
/// Any other user of the first store's chain might be a load that must not see the second.
Value mergeStores(Combiner &combiner, Node &second) {
  Node *first = storeBefore(second);
  ValueType half = second.memoryType();
  if (!first || !second.chain().hasOneUse() || first->memoryType() != half ||
      (half != I8 && half != I16) || !first->storedValue().isConstant() ||
      !second.storedValue().isConstant())
    return {};
  Node *lower = first, *upper = &second;
  if (placeOf(*lower).offset > placeOf(*upper).offset)
    std::swap(lower, upper);
  if (placeOf(*upper).offset - placeOf(*lower).offset != half.bytes())
    return {};
  SelectionDAG &dag = combiner.dag;
  std::uint64_t low = lower->storedValue().constant(), high = upper->storedValue().constant();
  if (dag.target().isBigEndian)
    std::swap(low, high);
  ValueType whole = ValueType::integer(2 * half.bits());
  auto both = static_cast<std::int64_t>(high << half.bits() | (low & lowBits(half.bits())));
  return dag.store(first->chain(), dag.constant(whole, both), lower->address(),
                   lower->access().part(whole, 0));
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
