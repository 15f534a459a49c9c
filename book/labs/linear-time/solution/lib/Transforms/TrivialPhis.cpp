/// \file
/// A worklist of phis, over classes of values that have been found equal.
///
/// When two classes merge, only a phi that mentions both can become trivial. So it is enough to
/// wake the phis of the class that has fewer, and each is woken O(log n) times for each operand.
#include "dagwood/IR/Pass.h"
#include "dagwood/IR/Replacements.h"

#include <unordered_map>

namespace dagwood::ir {
namespace {

constexpr Rule TrivialPhi{"trivial-phi", "a phi of itself and one other value is that value"};

class PhiRemover {
public:
  explicit PhiRemover(Function &function) : function(function), inputs(function.valueCount) {
    for (Block *block : function.blocks)
      for (Instruction &phi : block->phis()) {
        inputs[phi.id].assign(phi.operands.begin(), phi.operands.end());
        // A phi mentions its own class too, since an operand that joins it stops counting.
        watchers[&phi].push_back(&phi);
        for (const Value *operand : phi.operands)
          watchers[operand].push_back(&phi);
        worklist.push_back(&phi);
      }
  }

  void run(RuleGate &gate) {
    while (!worklist.empty()) {
      Instruction &phi = *worklist.back();
      worklist.pop_back();
      if (Value *sole = phi.parent ? soleValue(phi) : nullptr; sole && gate.fire(TrivialPhi))
        replace(phi, sole);
    }
    replacements.apply(function);
  }

private:
  /// An input that is the phi itself, or equals another, always will. So it is dropped for good.
  Value *soleValue(const Instruction &phi) {
    std::vector<Value *> &left = inputs[phi.id];
    while (left.size() > 1) {
      Value *last = replacements.resolve(left.back());
      Value *&before = left[left.size() - 2];
      before = replacements.resolve(before);
      if (before == &phi)
        before = last;
      else if (last != &phi && last != before)
        return nullptr;
      left.pop_back();
    }
    Value *sole = replacements.resolve(left.front());
    return sole == &phi ? nullptr : sole;
  }

  void replace(Instruction &phi, Value *sole) {
    replacements.replace(phi, sole);
    phi.parent->remove(phi);
    std::vector<Instruction *> woken = std::move(watchers[&phi]), &kept = watchers[sole];
    if (woken.size() > kept.size())
      woken.swap(kept);
    worklist.insert(worklist.end(), woken.begin(), woken.end());
    kept.insert(kept.end(), woken.begin(), woken.end());
  }

  Function &function;
  Replacements replacements;
  std::vector<std::vector<Value *>> inputs; // By phi: the operands that may still differ.
  std::unordered_map<const Value *, std::vector<Instruction *>> watchers; // By class.
  std::vector<Instruction *> worklist;
};

/// Replaces each phi whose operands, apart from itself, are all one value, until none is left.
void removeTrivialPhis(Function &function, RuleGate &gate) { PhiRemover(function).run(gate); }

} // namespace

extern const Pass TrivialPhisPass{"trivial-phis", IRForm, runs<removeTrivialPhis>, {&TrivialPhi}};

} // namespace dagwood::ir
