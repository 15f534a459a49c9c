/// \file
/// The last resort: an operation that no instruction does is a call to libgcc or libm.
#include "Steps.h"
#include "dagwood/SelectionDAG/Calls.h"

namespace dagwood {
namespace {

struct LibraryFunction {
  Op op;
  ValueType result, operand;
  std::string_view name;
};

constexpr LibraryFunction Functions[] = {
    {Op::SDiv, I64, I64, "__divdi3"},
    {Op::UDiv, I64, I64, "__udivdi3"},
    {Op::SRem, I64, I64, "__moddi3"},
    {Op::URem, I64, I64, "__umoddi3"},
    {Op::FpToSInt, I64, F32, "__fixsfdi"},
    {Op::FpToSInt, I64, F64, "__fixdfdi"},
    {Op::FpToUInt, I64, F32, "__fixunssfdi"},
    {Op::FpToUInt, I64, F64, "__fixunsdfdi"},
    {Op::SIntToFp, F32, I64, "__floatdisf"},
    {Op::SIntToFp, F64, I64, "__floatdidf"},
    {Op::UIntToFp, F32, I64, "__floatundisf"},
    {Op::UIntToFp, F64, I64, "__floatundidf"},
    {Op::SDiv, I128, I128, "__divti3"},
    {Op::UDiv, I128, I128, "__udivti3"},
    {Op::SRem, I128, I128, "__modti3"},
    {Op::URem, I128, I128, "__umodti3"},
    {Op::FpToSInt, I128, F32, "__fixsfti"},
    {Op::FpToSInt, I128, F64, "__fixdfti"},
    {Op::FpToUInt, I128, F32, "__fixunssfti"},
    {Op::FpToUInt, I128, F64, "__fixunsdfti"},
    {Op::SIntToFp, F32, I128, "__floattisf"},
    {Op::SIntToFp, F64, I128, "__floattidf"},
    {Op::UIntToFp, F32, I128, "__floatuntisf"},
    {Op::UIntToFp, F64, I128, "__floatuntidf"},
    {Op::FRem, F32, F32, "fmodf"},
    {Op::FRem, F64, F64, "fmod"},
    {Op::FSqrt, F32, F32, "sqrtf"},
    {Op::FSqrt, F64, F64, "sqrt"},
};

/// The call hangs from the entry token for now. CallLowering orders it among the block's others.
Value expandLibraryCall(Legalizer &legalizer, Node &node) {
  for (const LibraryFunction &function : Functions) {
    if (!node.is(function.op) || node.type() != function.result ||
        node.operand(0).type() != function.operand)
      continue;
    std::vector<Value> arguments;
    for (const Use &use : node.operands())
      arguments.push_back(use.value);
    return callPureLibrary(legalizer.dag, function.name, node.type(), arguments);
  }
  return {};
}

constexpr LegalizeStep Table[] = {
    {required("expand-libcall", "an operation with no instruction is a library call"),
     {Op::SDiv, Op::UDiv, Op::SRem, Op::URem, Op::FpToSInt, Op::FpToUInt, Op::SIntToFp,
      Op::UIntToFp, Op::FRem, Op::FSqrt},
     expandLibraryCall},
};

} // namespace

Steps libraryCallSteps() { return Table; }

} // namespace dagwood
