/// \file
/// Builds the scalar code for one operation on vectors.
#pragma once

#include "dagwood/IR/Builder.h"

namespace dagwood::ir {

/// The elements of a vector, in order. A scalar counts as a vector of one.
using Lanes = std::vector<Value *>;

/// Takes vectors apart, and puts them together again.
class Scalarizer : public Builder {
public:
  using Builder::Builder;

  /// Lane \p index of \p value. Every lane of a scalar is the scalar itself.
  Value *lane(Value *value, std::size_t index);
  Lanes laneOfEach(std::span<Value *const> values, std::size_t index);
  Lanes lanesOf(Value *value);
  /// The vector or the struct of \p type that has \p members.
  Value *putTogether(const Type *type, const Lanes &members);

  /// A stack slot of \p type whose contents do not matter.
  Value *scratchSlot(const Type *type);

private:
  std::vector<Instruction *> scratchSlots;
};

/// The value of \p access, an `extractelement` or an `insertelement` whose index is no constant.
Value *accessThroughMemory(Scalarizer &scalarizer, const Instruction &access);

/// The value of \p call, which is to one of the `llvm.masked` intrinsics; null for a store.
Value *scalarizeMaskedAccess(Scalarizer &scalarizer, const Instruction &call);

/// The value of \p call, which is to an intrinsic; the call itself if it must stay as it is.
Value *scalarizeIntrinsic(Scalarizer &scalarizer, Instruction &call);

} // namespace dagwood::ir
