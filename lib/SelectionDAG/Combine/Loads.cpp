/// \file
/// Making a load do what its user wants: fewer bytes, an extension, or another type.
///
/// A load has two results. Each of these rules replaces the old load's chain too, or that load
/// would stay alive.
#include "Rules.h"
#include "dagwood/SelectionDAG/KnownBits.h"

namespace dagwood {
namespace {

/// How far into a \p whole in memory its \p piece lies, if the piece starts at bit \p shift.
std::int64_t byteOffsetOf(const Target &target, ValueType whole, ValueType piece, unsigned shift) {
  return target.isBigEndian ? whole.bytes() - piece.bytes() - shift / 8 : shift / 8;
}

/// Replaces \p user with \p value, and \p load, whose value only that user read, with \p narrow.
Value replaceUserAndLoad(Combiner &combiner, Node &user, Value value, Node &load, Node &narrow) {
  combiner.combineTo(user, {value});
  combiner.combineTo(load, {Value(), narrow.result(1)});
  return user;
}

struct Narrowing {
  Node *original = nullptr;
  Node *narrow = nullptr;
};

/// A load of just the low \p piece of \p value, if that is a load, or a load shifted right by whole
/// bytes, and nothing else reads it.
Narrowing narrowLoad(SelectionDAG &dag, Value value, ValueType piece, ValueType type,
                     Extension extension) {
  unsigned shift = 0;
  if (isShiftByConstant(value, Op::Srl) && value.hasOneUse()) {
    shift = amountOf(value);
    value = value.operand(0);
  }
  const Lowering &lowering = dag.lowering();
  if (!isPlainLoad(value) || !value.hasOneUse() ||
      (piece != lowering.wordType && !lowering.isPartOfWord(piece)))
    return {};
  ValueType whole = value->memoryType();
  if (shift % 8 != 0 || whole.bits() % 8 != 0 || shift + piece.bits() > whole.bits() ||
      piece == whole)
    return {};
  std::int64_t offset = byteOffsetOf(dag.target(), whole, piece, shift);
  return {&value.node(), &dag.load(value->chain(), dag.offsetAddress(value->address(), offset),
                                   value->access().part(piece, offset), type, extension)};
}

/// (truncate (load p)) -> (load p + offset), where the offset depends on the byte order.
///
/// After promotion, a truncation shows as a truncating store or an in-register extension.
Value narrowTruncatedLoad(Combiner &combiner, Node &user) {
  SelectionDAG &dag = combiner.dag;
  Value value = user.operand(user.is(Op::Store) ? 1 : 0);
  ValueType piece = user.is(Op::Truncate) ? user.type()
                    : user.is(Op::Store)  ? user.memoryType()
                                          : user.narrowType();
  auto [load, narrow] = narrowLoad(dag, value, piece, user.is(Op::Truncate) ? piece : value.type(),
                                   user.is(Op::SignExtendInReg) ? Extension::Sign : Extension::Any);
  if (!narrow)
    return {};
  return replaceUserAndLoad(combiner, user,
                            user.is(Op::Store) ? withOperand(dag, user, 1, *narrow) : *narrow,
                            *load, *narrow);
}

/// (and (load p), 255) -> (load<zext i8> p + offset)
Value narrowMaskedLoad(Combiner &combiner, Node &mask) {
  if (!mask.operand(1).isConstant() || !isLowMask(mask.operand(1).constant()))
    return {};
  ValueType piece = ValueType::integer(std::bit_width(mask.operand(1).constant()));
  auto [load, narrow] =
      narrowLoad(combiner.dag, mask.operand(0), piece, mask.type(), Extension::Zero);
  return narrow ? replaceUserAndLoad(combiner, mask, *narrow, *load, *narrow) : Value();
}

Node &reloadAs(SelectionDAG &dag, const Node &load, ValueType type, Extension extension) {
  return dag.load(load.chain(), load.address(), load.access(), type, extension);
}

/// (and (load<anyext> p), y) -> (and (load<zext> p), y), if the high bits of y are 0.
///
/// The load's other users accept any high bits, so zeros will do for them. The `and` stays: it may
/// clear low bits too, and `redundant-mask` removes it if it does not.
Value makeLoadZeroExtending(Combiner &combiner, Node &mask) {
  for (auto [load, y] : eitherOrder(mask)) {
    if (!isPlainLoad(load) || load->extension() != Extension::Any ||
        !maskedValueIsZero(combiner.dag, y,
                           lowBits(y.bits()) & ~lowBits(load->memoryType().bits())))
      continue;
    Node &zeroed = reloadAs(combiner.dag, load.node(), load.type(), Extension::Zero);
    combiner.combineTo(load.node(), {zeroed.result(0), zeroed.result(1)});
    return mask;
  }
  return {};
}

/// (zext (load p)) -> (load<zext> p), and the load's other users get (truncate (load<zext> p)).
Value extendLoad(Combiner &combiner, Node &user) {
  Value load = user.operand(0);
  if (!isPlainLoad(load))
    return {};
  Extension wanted = user.is(Op::ZeroExtend)   ? Extension::Zero
                     : user.is(Op::SignExtend) ? Extension::Sign
                                               : Extension::Any;
  Extension present = load->extension();
  if (present != Extension::None && present != wanted && wanted != Extension::Any)
    return {};
  Node &wide = reloadAs(combiner.dag, load.node(), user.type(),
                        present == Extension::None ? wanted : present);
  combiner.combineTo(user, {wide});
  Value forOthers = load.hasOneUse() ? Value() : combiner.dag.anyResize(wide, load.type());
  combiner.combineTo(load.node(), {forOthers, wide.result(1)});
  return user;
}

/// (sext_inreg (load<anyext> p)) -> (load<sext> p)
Value makeLoadSignExtending(Combiner &combiner, Node &user) {
  Value load = user.operand(0);
  if (!isPlainLoad(load) || load->memoryType() != user.narrowType() ||
      (load->extension() != Extension::Any && !load.hasOneUse()))
    return {};
  Node &extended = reloadAs(combiner.dag, load.node(), load.type(), Extension::Sign);
  combiner.combineTo(user, {extended});
  combiner.combineTo(load.node(), {load.hasOneUse() ? Value() : extended, extended.result(1)});
  return user;
}

/// (bitcast (load p)) -> (load p), as the other type.
Value loadAsOtherType(Combiner &combiner, Node &cast) {
  Value load = cast.operand(0);
  if (!isPlainLoad(load) || !load.hasOneUse() || load->extension() != Extension::None)
    return {};
  Node &retyped =
      combiner.dag.load(load->chain(), load->address(), load->access().part(cast.type(), 0));
  return replaceUserAndLoad(combiner, cast, retyped, load.node(), retyped);
}

/// (store (bitcast x), p) -> (store x, p)
Value storeAsOtherType(Combiner &combiner, Node &store) {
  Value cast = store.storedValue();
  if (!cast.is(Op::Bitcast) || store.isVolatile() || store.memoryType() != cast.type())
    return {};
  return combiner.dag.store(store.chain(), cast.operand(0), store.address(),
                            store.access().part(cast.operand(0).type(), 0));
}

constexpr CombineRule Table[] = {
    {{"narrow-truncated-load", "(truncate (load p)) -> a narrower load", 23703},
     {Op::Truncate, Op::SignExtendInReg, Op::Store},
     narrowTruncatedLoad},
    {{"masked-load", "(and (load p), 255) -> (load<zext i8> p + offset)", 23703},
     {Op::And},
     narrowMaskedLoad},
    {{"extload-to-zextload", "(and (load<anyext> p), y) -> (and (load<zext> p), y)", 23720},
     {Op::And},
     makeLoadZeroExtending},
    {{"extend-load", "(zext (load p)) -> (load<zext> p)"},
     {Op::ZeroExtend, Op::SignExtend, Op::AnyExtend},
     extendLoad},
    {{"extload-to-sextload", "(sext_inreg (load<anyext> p)) -> (load<sext> p)"},
     {Op::SignExtendInReg},
     makeLoadSignExtending},
    {{"bitcast-load", "(bitcast (load p)) -> (load p)"}, {Op::Bitcast}, loadAsOtherType},
    {{"bitcast-store", "(store (bitcast x), p) -> (store x, p)"}, {Op::Store}, storeAsOtherType},
};

} // namespace

CombineRules loadRules() { return Table; }

} // namespace dagwood
