/// \file
/// The state of the scalariser: for each vector, the scalars that stand for its elements.
#pragma once

#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Replacements.h"

namespace dagwood::ir {

/// The elements of a vector, in order. A scalar counts as a vector of one.
using Lanes = std::vector<Value *>;

/// Maps vectors to their lanes, and builds the scalar code.
class Scalarizer : public Builder {
public:
  explicit Scalarizer(Function &function) : Builder(function), lanesById(function.valueCount) {}

  /// Lane \p index of \p value. Every lane of a scalar is the scalar itself.
  Value *lane(Value *value, std::size_t index);
  Lanes laneOfEach(std::span<Value *const> values, std::size_t index);
  Lanes lanesOf(Value *value);

  /// Removes \p instruction, whose value is now \p lanes: none, one scalar, or a vector's elements.
  void replace(Instruction &instruction, const Lanes &lanes);
  /// Extracts the lanes of \p vector, which stays as it is.
  void takeApart(Local &vector);
  Value *putTogether(const Type *type, const Lanes &lanes);

  /// A stack slot of \p type whose contents do not matter.
  Value *scratchSlot(const Type *type);

  /// Redirects the users of the scalars that were replaced.
  void finish() { replacements.apply(function); }

private:
  std::vector<std::span<Value *>> lanesById;
  Replacements replacements;
  std::vector<Instruction *> scratchSlots;
};

Lanes scalarizeLoad(Scalarizer &scalarizer, const Instruction &load);

void scalarizeStore(Scalarizer &scalarizer, const Instruction &store);

/// The result of \p call, which is to one of the `llvm.masked` intrinsics.
Lanes scalarizeMaskedAccess(Scalarizer &scalarizer, const Instruction &call);

/// The result of \p call, which is to an intrinsic; nothing if the call must stay as it is.
std::optional<Lanes> scalarizeIntrinsic(Scalarizer &scalarizer, const Instruction &call);

} // namespace dagwood::ir
