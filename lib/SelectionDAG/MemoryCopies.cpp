/// \file
/// Cuts a small copy into the widest pieces that the target can move.
#include "dagwood/SelectionDAG/MemoryCopies.h"

#include "dagwood/SelectionDAG/Calls.h"
#include "dagwood/SelectionDAG/Lowering.h"

namespace dagwood {

ValueType widestPiece(const SelectionDAG &dag, std::uint32_t bytes, std::uint32_t alignment) {
  const Lowering &lowering = dag.lowering();
  if (8 * bytes >= VectorBits && dag.function().hasVectorRegisters &&
      dag.function().mayBorrowFloats)
    return lowering.vectorType;
  if (bytes >= 8 && dag.wordType().bytes() < 8 && lowering.isLegal(F64) &&
      dag.function().mayBorrowFloats && (alignment >= 8 || lowering.movesMisalignedFloats))
    return F64;
  return ValueType::integer(8 * std::bit_floor(std::min(bytes, dag.wordType().bytes())));
}

Value copyInline(SelectionDAG &dag, Value chain, AlignedAddress to, AlignedAddress from,
                 std::uint32_t size, bool mayOverlap) {
  std::vector<Value> loads, chains;
  for (std::uint32_t offset = 0; offset < size; offset += loads.back()->memoryType().bytes()) {
    ValueType type = widestPiece(dag, size - offset, std::min(to.alignment, from.alignment));
    Node &load = dag.load(chain, dag.offsetAddress(from.address, offset),
                          {type, alignmentAt(from.alignment, offset)},
                          type.isInteger() ? dag.wordType() : type, Extension::Zero);
    loads.push_back(load);
    chains.push_back(load.result(1));
  }

  Value afterAllLoads = mayOverlap ? dag.tokenFactor(chains) : Value();
  std::uint32_t offset = 0;
  for (std::size_t index = 0; index < loads.size(); ++index) {
    ValueType type = loads[index]->memoryType();
    chains[index] =
        dag.store(mayOverlap ? afterAllLoads : chains[index], loads[index],
                  dag.offsetAddress(to.address, offset), {type, alignmentAt(to.alignment, offset)});
    offset += type.bytes();
  }
  return chains.empty() ? chain : dag.tokenFactor(chains);
}

Value copyMemory(SelectionDAG &dag, Value chain, AlignedAddress to, AlignedAddress from,
                 std::uint32_t size) {
  if (size <= InlineCopyLimit)
    return copyInline(dag, chain, to, from, size);
  return callLibrary(dag, chain, "memcpy", {},
                     {to.address, from.address, dag.constant(dag.wordType(), size)})
      .chain;
}

} // namespace dagwood
