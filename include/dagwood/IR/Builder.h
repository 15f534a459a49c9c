/// \file
/// Makes instructions and constants for a pass.
///
/// The builder folds nothing and checks nothing: it makes exactly what it is asked for.
#pragma once

#include "dagwood/IR/Module.h"

#include <initializer_list>

namespace dagwood::ir {

/// Inserts new instructions at a chosen place in one function.
class Builder {
public:
  /// A builder for \p function. Choose a place before making an instruction.
  explicit Builder(Function &function) : function(function), types(function.module.types) {}

  /// Inserts before \p instruction from now on, and gives new instructions its locations.
  void moveBefore(Instruction &instruction);
  /// Appends to \p target from now on. The locations stay as they were.
  void moveToEnd(Block &target);
  Block &currentBlock() const { return *block; }

  /// The constant \p bits, truncated or zero-extended to \p type.
  Value *integer(const Type *type, std::uint64_t bits);
  /// The constant \p value, of the type that has its width.
  Value *integer(const WideInt &value);
  Value *zero(const Type *type) { return makeZero(function.arena, type); }
  Value *undef(const Type *type) { return makeUndef(function.arena, type); }

  /// Any instruction. The caller fills in what else its opcode needs.
  Instruction *create(Opcode opcode, const Type *type, std::span<Value *const> operands,
                      std::span<Block *const> blocks = {});
  /// The same, with the operands in braces.
  Instruction *create(Opcode opcode, const Type *type, std::initializer_list<Value *> operands) {
    return create(opcode, type, std::span(operands));
  }
  /// A copy of \p original with another type and other operands.
  Instruction *clone(const Instruction &original, const Type *type,
                     std::span<Value *const> operands);

  Instruction *binary(Opcode opcode, Value *left, Value *right);
  Instruction *binary(Opcode opcode, Value *left, std::uint64_t constant);
  /// An `icmp` or `fcmp` of scalars, as \p predicate requires.
  Instruction *compare(Predicate predicate, Value *left, Value *right);
  Instruction *select(Value *condition, Value *ifTrue, Value *ifFalse);
  /// \p value converted by \p opcode, or \p value itself if it already has \p type.
  Value *cast(Opcode opcode, Value *value, const Type *type);
  /// The integer \p value truncated, or extended by \p extension, to \p type.
  Value *resize(Value *value, const Type *type, Opcode extension = Opcode::ZExt);

  /// \p address plus \p bytes, which is an integer value.
  Instruction *offset(Value *address, Value *bytes);
  /// \p address plus a constant; \p address itself if that is zero.
  Value *offset(Value *address, std::int64_t bytes);
  Instruction *load(const Type *type, Value *address, std::uint32_t alignment);
  Instruction *store(Value *value, Value *address, std::uint32_t alignment);
  /// An `alloca` of one \p type, at the top of the entry block.
  Instruction *stackSlot(const Type *type);

  Instruction *extractValue(Value *aggregate, std::span<const std::uint32_t> indices);
  /// \p aggregate with \p member at \p indices.
  Instruction *insertValue(Value *aggregate, Value *member, std::span<const std::uint32_t> indices);
  /// A call of `llvm.NAME`, whose full name ends in \p suffixes.
  Instruction *callIntrinsic(std::string_view name, const Type *result,
                             std::span<Value *const> arguments,
                             std::span<const Type *const> suffixes);

  /// A phi over \p predecessors. The caller fills in its operands, which start out null.
  Instruction *phi(const Type *type, std::span<Block *const> predecessors);
  Instruction *branch(Block &target);
  Instruction *branch(Value *condition, Block &ifTrue, Block &ifFalse);

  Function &function;
  TypeTable &types;

private:
  void insert(Instruction &instruction);

  Block *block = nullptr;
  Instruction *position = nullptr;
  SourceLocation location;
  std::uint32_t debugLocation = 0;
};

} // namespace dagwood::ir
