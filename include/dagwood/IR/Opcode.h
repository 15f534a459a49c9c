/// \file
/// The operations of the IR, and the small enumerations that qualify them.
#pragma once

#include <cstdint>
#include <string_view>

namespace dagwood::ir {

/// What an instruction does. Each comment lists the operands, then after a semicolon the blocks.
enum class Opcode : std::uint8_t {
  Ret,        ///< value, or nothing
  Br,         ///< ; target
  CondBr,     ///< condition; if true, if false
  Switch,     ///< value, case constants...; default, case targets... (so case i is index i of both)
  JumpTable,  ///< i32 index, known to be in range; targets... Only switch lowering makes these.
  IndirectBr, ///< address; possible targets...
  Resume,     ///< what a `landingpad` gave
  Unreachable, ///< nothing

  // Two operands of the result's type.
  Add,
  Sub,
  Mul,
  UDiv,
  SDiv,
  URem,
  SRem,
  Shl,
  LShr,
  AShr,
  And,
  Or,
  Xor,
  FAdd,
  FSub,
  FMul,
  FDiv,
  FRem,

  // One operand, converted to the result's type.
  Trunc,
  ZExt,
  SExt,
  FPTrunc,
  FPExt,
  FPToUI,
  FPToSI,
  UIToFP,
  SIToFP,
  PtrToInt,
  IntToPtr,
  BitCast,

  FNeg,           ///< value
  Freeze,         ///< value
  ICmp,           ///< left, right
  FCmp,           ///< left, right
  Select,         ///< condition, if true, if false
  Phi,            ///< values...; the block that each comes from, one per distinct predecessor
  Alloca,         ///< count of Instruction::sourceType, an integer of any width
  Load,           ///< address
  Store,          ///< value, address
  GetElementPtr,  ///< base, indices into Instruction::sourceType..., integers of any width
  Call,           ///< callee, arguments...; for an `invoke`, where it returns and where it unwinds
  LandingPad,     ///< clauses...: a type to catch, or an array of the types that a filter lets by
  VaArg,          ///< address of the va_list
  ExtractValue,   ///< aggregate
  InsertValue,    ///< aggregate, member
  ExtractElement, ///< vector, index
  InsertElement,  ///< vector, element, index
  ShuffleVector,  ///< left, right, constant mask
  Fence,          ///< nothing
  CmpXchg,        ///< address, expected, replacement. The result is { old value, i1 success }.
  AtomicRmw,      ///< address, value
};

inline constexpr unsigned OpcodeCount = static_cast<unsigned>(Opcode::AtomicRmw) + 1;

constexpr bool isTerminator(Opcode opcode) { return opcode <= Opcode::Unreachable; }
/// Whether \p opcode combines two operands of its result's type.
constexpr bool isBinary(Opcode opcode) { return opcode >= Opcode::Add && opcode <= Opcode::FRem; }
/// Whether \p opcode converts its operand to another type.
constexpr bool isCast(Opcode opcode) {
  return opcode >= Opcode::Trunc && opcode <= Opcode::BitCast;
}

/// What a comparison tests. The number of a floating-point predicate is a set of the outcomes that
/// make it true: 1 for equal, 2 for greater, 4 for less and 8 for unordered.
enum class Predicate : std::uint8_t {
  FFalse,
  FOeq,
  FOgt,
  FOge,
  FOlt,
  FOle,
  FOne,
  FOrd,
  FUno,
  FUeq,
  FUgt,
  FUge,
  FUlt,
  FUle,
  FUne,
  FTrue,
  Eq,
  Ne,
  Ugt,
  Uge,
  Ult,
  Ule,
  Sgt,
  Sge,
  Slt,
  Sle,
};

/// How an atomic access is ordered among other accesses.
enum class AtomicOrdering : std::uint8_t {
  NotAtomic,
  Unordered,
  Monotonic,
  Acquire,
  Release,
  AcquireRelease,
  SequentiallyConsistent,
};

/// How `atomicrmw` combines the old value with its operand.
enum class AtomicOperation : std::uint8_t {
  Xchg,
  Add,
  Sub,
  And,
  Nand,
  Or,
  Xor,
  Max,
  Min,
  UMax,
  UMin,
  FAdd,
  FSub,
  FMax,
  FMin,
};

std::string_view spelling(Opcode opcode);
std::string_view spelling(Predicate predicate);
std::string_view spelling(AtomicOrdering ordering);
std::string_view spelling(AtomicOperation operation);

} // namespace dagwood::ir
