/// \file
/// Neighbours on a chain that access one address.
///
/// CSE makes two equal addresses the same value, so no alias analysis is needed to see that they
/// are equal, and being neighbours shows that nothing comes between.
#include "Rules.h"

namespace dagwood {
namespace {

/// The store that \p access is chained straight after, if it is to the same address and neither is
/// volatile; otherwise null.
Node *storeBefore(const Node &access) {
  Value chain = access.chain();
  if (!chain.is(Op::Store) || chain->address() != access.address() || chain->isVolatile() ||
      access.isVolatile())
    return nullptr;
  return &chain.node();
}

/// (load (store x, p), p) -> x, truncated and extended as the trip through memory would have.
Value forwardStoreToLoad(Combiner &combiner, Node &load) {
  Node *store = storeBefore(load);
  if (!store || store->memoryType() != load.memoryType())
    return {};
  SelectionDAG &dag = combiner.dag;
  Value value = dag.anyResize(store->storedValue(), load.type());
  if (load.extension() == Extension::Sign)
    value = dag.inReg(Op::SignExtendInReg, value, load.memoryType());
  else if (load.extension() == Extension::Zero)
    value = dag.zeroExtendInReg(value, load.memoryType());
  return combiner.combineTo(load, {value, load.chain()});
}

/// (store y, p, after (store x, p)) -> (store y, p)
///
/// Any other user of the first store's chain might be a load that reads it.
Value dropDeadStore(Combiner &combiner, Node &second) {
  Node *first = storeBefore(second);
  if (!first || !second.chain().hasOneUse() ||
      first->memoryType().bytes() > second.memoryType().bytes())
    return {};
  return combiner.dag.store(first->chain(), second.storedValue(), second.address(),
                            second.access());
}

/// Storing what has just been loaded from the same place changes nothing.
Value dropUnchangingStore(Combiner &, Node &store) {
  Value value = store.storedValue();
  if (!isPlainLoad(value) || store.isVolatile() || store.chain() != value->result(1) ||
      value->address() != store.address() || value->memoryType() != store.memoryType())
    return {};
  return store.chain();
}

constexpr CombineRule Table[] = {
    {{"forward-store-to-load", "(load (store x, p), p) -> x", 23690},
     {Op::Load},
     forwardStoreToLoad},
    {{"dead-store", "(store y, p, after (store x, p)) -> (store y, p)", 23691},
     {Op::Store},
     dropDeadStore},
    {{"unchanging-store", "(store (load p), p) -> nothing"}, {Op::Store}, dropUnchangingStore},
};

} // namespace

CombineRules forwardingRules() { return Table; }

} // namespace dagwood
