/// \file
/// Cuts the bits of some scalars into others, which is all that a cast of a scalarized vector is.
#include "dagwood/SelectionDAG/Parts.h"
#include "dagwood/SelectionDAG/Vectors.h"

namespace dagwood {
namespace {

/// A long number that is written and then read a few bits at a time, from its low end. It works in
/// words, so that no step costs more than the bits that it moves.
class BitQueue {
public:
  explicit BitQueue(SelectionDAG &dag) : dag(dag) {}

  void write(Value value) {
    std::vector<Value> words;
    Value bits = bitcast(dag, value, value.type().asInteger());
    splitIntoParts(dag, bits, argumentPartsOf(dag.wordType(), bits.type()), Op::ZeroExtend, words);
    for (unsigned done = 0; done < value.bits(); done += wordBits)
      runs.push_back({words[done / wordBits], std::min(value.bits() - done, wordBits)});
  }

  Value read(ValueType type) {
    std::vector<Value> words(argumentPartsOf(dag.wordType(), type.asInteger()).count,
                             dag.constant(dag.wordType(), 0));
    for (unsigned done = 0; done < type.bits(); done += wordBits)
      words[done / wordBits] = readWord(std::min(type.bits() - done, wordBits));
    return bitcast(dag, joinParts(dag, words, type.asInteger()), type);
  }

private:
  /// Some bits at the low end of a word that is otherwise zero.
  struct Run {
    Value word;
    unsigned count;
  };

  /// What lies above the \p count bits in the result does not matter.
  Value readWord(unsigned count) {
    Value word;
    for (unsigned done = 0; done < count;) {
      Value rest = used == 0 ? runs[next].word : dag.get(Op::Srl, runs[next].word, used);
      word = done == 0 ? rest : dag.get(Op::Or, word, dag.get(Op::Shl, rest, done));
      unsigned taken = std::min(runs[next].count - used, count - done);
      done += taken;
      used = (used + taken) % runs[next].count;
      next += used == 0 ? 1 : 0;
    }
    return word;
  }

  SelectionDAG &dag;
  unsigned wordBits = dag.wordType().bits();
  std::vector<Run> runs;
  std::size_t next = 0; // The run at hand.
  unsigned used = 0;    // How much of it has been read.
};

} // namespace

std::vector<Value> regroup(SelectionDAG &dag, List<Value> values, List<ValueType> types) {
  auto fromLowEnd = [&](std::size_t index, std::size_t count) {
    return dag.target().isBigEndian ? count - 1 - index : index;
  };
  BitQueue queue(dag);
  for (std::size_t index = 0; index < values.size(); ++index)
    queue.write(values[fromLowEnd(index, values.size())]);
  std::vector<Value> result(types.size());
  for (std::size_t index = 0; index < types.size(); ++index) {
    std::size_t at = fromLowEnd(index, types.size());
    result[at] = queue.read(types[at]);
  }
  return result;
}

} // namespace dagwood
