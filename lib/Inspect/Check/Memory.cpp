/// \file
/// What loads, stores, chains and branches mean.
///
/// Memory is a function from addresses to bytes. A chain from outside the slice stands for an
/// unknown one, and each store lays its bytes over it in the target's order. Two chains agree if
/// they give the same byte at an address that the solver is free to pick.
#include "Claim.h"

#include <algorithm>

namespace dagwood::check {

constexpr unsigned BlockIdBits = 32;
namespace {

Term offsetBy(Term address, unsigned offset) {
  return offset == 0 ? address : address + address.constant(offset);
}

bool contains(const std::vector<Node *> &nodes, const Node *node) {
  return std::ranges::find(nodes, node) != nodes.end();
}

} // namespace

const Claim::Effects &Claim::effectsOf(Value chain) {
  auto [entry, isNew] = chains.try_emplace(keyOf(chain));
  if (isNew)
    entry->second.memory = memoryCount++;
  return entry->second;
}

void Claim::defineEffects(Node &node) {
  Effects effects = node.is(Op::TokenFactor) ? merge(node) : effectsOf(node.chain());
  auto block = [&](unsigned index) {
    return formula.constant(BlockIdBits, node.destination(index).id);
  };
  if (node.is(Op::Store))
    effects.stores.push_back(&node);
  if (node.is(Op::Br))
    effects.destination = block(0);
  if (node.is(Op::BrCond))
    effects.destination = choose(booleanOperand(node, 1), block(0), block(1));
  if ((node.is(Op::Load) || node.is(Op::Store)) && node.access().alignment > 1) {
    Term address = termOf(node.address());
    require(node, isZero(address & address.constant(node.access().alignment - 1)),
            "claims an alignment that its address lacks");
  }
  chains[keyOf(node.resultOfType(Chain))] = std::move(effects);
}

/// Stores that no chain orders must not overlap, and then their order makes no difference.
Claim::Effects Claim::merge(Node &factor) {
  Effects merged = effectsOf(factor.operand(0));
  for (const Use &use : factor.operands().subspan(1)) {
    const Effects &branch = effectsOf(use.value);
    isModelled &= branch.memory == merged.memory;
    for (Node *store : branch.stores) {
      if (contains(merged.stores, store))
        continue;
      for (Node *other : merged.stores)
        if (!contains(branch.stores, other))
          require(factor,
                  ~touches(*store, termOf(other->address())) &
                      ~touches(*other, termOf(store->address())),
                  "leaves two stores to the same byte in no order");
      merged.stores.push_back(store);
    }
  }
  return merged;
}

/// A store fills its last byte out with zeros, and a load of the same type may count on that.
Term Claim::load(Node &node) {
  Term address = termOf(node.address()), whole;
  for (unsigned significance = 0; significance < node.memoryType().bytes(); ++significance) {
    Term byte =
        byteAt(effectsOf(node.chain()), offsetBy(address, offsetOfByte(node, significance)));
    whole = whole ? concatenate(byte, whole) : byte;
  }
  Term value = extract(whole, 0, node.memoryType().bits());
  if (value.bits() < whole.bits())
    require(node, equal(whole, zeroResize(value, whole.bits())), "reads padding that is not zero");
  if (node.extension() == Extension::Any)
    return anyExtend(node, value);
  return (node.extension() == Extension::Sign ? signResize : zeroResize)(value, node.bits());
}

Term Claim::byteAt(const Effects &effects, Term address) {
  Term byte = formula.make({Expression::Kind::Read, 8, {address.index}, effects.memory});
  for (Node *store : effects.stores) {
    ValueType type = store->memoryType();
    Term whole =
        zeroResize(extract(termOf(store->storedValue()), 0, type.bits()), 8 * type.bytes());
    for (unsigned significance = 0; significance < type.bytes(); ++significance) {
      Term place = offsetBy(termOf(store->address()), offsetOfByte(*store, significance));
      Term isHere = equal(address, place);
      byte = choose(isHere, extract(whole, 8 * significance, 8), byte);
    }
  }
  return byte;
}

unsigned Claim::offsetOfByte(const Node &access, unsigned significance) const {
  return dag.target().isBigEndian ? access.memoryType().bytes() - 1 - significance : significance;
}

Term Claim::touches(Node &access, Term address) {
  Term offset = address - termOf(access.address());
  return less(offset, offset.constant(access.memoryType().bytes()));
}

Term Claim::probe() {
  if (!anyAddress)
    anyAddress = formula.variable(Expression::Kind::NewChoice, dag.wordType().bits());
  return anyAddress;
}

void Claim::compareEffects(const Replacement &replacement) {
  const Effects &before = effectsOf(replacement.before), &after = effectsOf(replacement.after);
  if (before.memory != after.memory || before.stores != after.stores) {
    Term old = byteAt(before, probe()), now = byteAt(after, probe());
    addGoal(equal(old, now), {replacement.before, "leaves a different byte", probe(), old, now});
  }
  if (before.destination || after.destination) {
    Term nowhere = formula.constant(BlockIdBits, lowBits(BlockIdBits));
    Term old = before.destination ? before.destination : nowhere;
    Term now = after.destination ? after.destination : nowhere;
    addGoal(equal(old, now), {replacement.before, "goes to a different block", {}, old, now});
  }
}

/// A byte that the old nodes left alone may be unmapped, or another thread's.
void Claim::compareFootprint(Node &access) {
  if (usesPrivateSlot(slice.firing, access))
    return;
  Term isAllowed = ~touches(access, probe());
  for (Node *old : oldSide)
    if (old->is(access.op()))
      isAllowed = isAllowed | touches(*old, probe());
  addGoal(isAllowed, {access, "touches a byte that the old nodes leave alone", probe()});
}

} // namespace dagwood::check
