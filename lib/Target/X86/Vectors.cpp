/// \file
/// Which vectors travel in the SSE registers, as arguments and results.
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

/// Whether other compilers may use SSE for lanes of \p element in \p function. They may not at
/// clang's default for an i686, which lists the features and leaves SSE out.
bool hasSseFor(const ir::Function &function, const ir::Type *element) {
  const ir::AttributeList &attributes = function.attributes();
  if (attributes.hasFeature("+sse2") ||
      (attributes.hasFeature("+sse") && element->kind == ir::TypeKind::Float))
    return true;
  return !attributes.hasFeature("+x87") && !attributes.hasFeature("-sse2");
}

/// Lanes of a width that SSE has keep it. Others are widened until they fill one register.
unsigned laneBitsInRegister(const ir::Function &function, const ir::Type *vector,
                            SourceLocation where) {
  unsigned count = vector->count, bits = vector->element->bits;
  if (count == 1 || !hasSseFor(function, vector->element))
    return 0;
  if (std::bit_ceil(count) * std::max(bits, 8U) > 128 && function.attributes().hasFeature("+avx"))
    fail(where,
         "with AVX, {} is passed in registers that Dagwood does not use; pass it by "
         "pointer, or compile with -mno-avx",
         ir::toString(vector));

  bool isNative = std::has_single_bit(bits) && bits >= 8 && bits <= 64;
  if (!std::has_single_bit(count))
    return isNative && std::bit_ceil(count) * bits == 128 ? bits : 0;
  return isNative ? bits : count <= 16 && count * bits <= 128 ? 128 / count : 0;
}

} // namespace

void addVectors(Target &target) { builderHooksOf(target).laneBitsInRegister = laneBitsInRegister; }

} // namespace dagwood::x86
