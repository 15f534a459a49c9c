/// \file
/// Reads the blocks of a function, and offers the steps that the syntax of each opcode is made of.
#pragma once

#include "LocalScope.h"
#include "ModuleReader.h"

namespace dagwood::ir {

/// Reads function bodies. Operands and blocks collect here until their instruction is complete.
class BodyReader {
public:
  explicit BodyReader(ModuleReader &reader)
      : reader(reader), lexer(reader.lexer), types(reader.module.types), arena(reader.module.arena),
        scope(lexer, arena) {}

  /// Reads `{ ... }` into \p function. An argument without a name has a token of kind End.
  void read(Function &function, std::span<const Token> argumentNames);

  Value *readValue(const Type *type);
  /// Reads a value of \p type as the next operand.
  Value *addOperand(const Type *type) { return operands.emplace_back(readValue(type)); }
  /// Reads a type and a value as the next operand.
  Value *addTypedOperand() { return addOperand(reader.types.readSized()); }
  void addTypedOperands(unsigned count);
  /// Reads `label %name` as the next block.
  void addLabel();
  /// Reads `, align N` if it is there. Otherwise \p instruction gets \p fallback.
  void readAlignment(Instruction &instruction, std::uint32_t fallback);

  ModuleReader &reader;
  Lexer &lexer;
  TypeTable &types;
  Arena &arena;
  LocalScope scope;
  std::vector<Value *> operands;
  std::vector<Block *> blocks;
  std::vector<ParameterAttributes> argumentAttributes;
  bool sawFloatControl = false; ///< See Function::usesFloatControl.

private:
  void readBlock(Function &function);
  Instruction *readInstruction();
  Opcode readOpcode(std::uint16_t &flags);

  std::vector<Instruction *> usersOfExpressions;
  bool sawExpression = false;
};

/// Reads what follows the opcode and flags of \p instruction, and gives it its type.
using Syntax = void(BodyReader &body, Instruction &instruction);

/// The syntax of \p opcode, or null if it is not supported.
Syntax *syntaxOf(Opcode opcode);

/// The syntax of `call`. It leaves no operands if the call is to be dropped.
Syntax readCall;

/// Moves past the `atomic` of a load or store, and a `volatile` after it.
bool acceptAtomic(BodyReader &body, Instruction &access);

/// A scope, if any, and an ordering: all that a `fence` has.
void readOrdering(BodyReader &body, Instruction &instruction);
void readCompareExchange(BodyReader &body, Instruction &instruction);
void readAtomicUpdate(BodyReader &body, Instruction &instruction);

/// Reads `asm sideeffect "template", "constraints"`.
Value *readInlineAsm(Lexer &lexer, Module &module);
/// Reads the `to label %next [label %other, ...]` that ends a `callbr`.
void readAsmLabels(BodyReader &body, const Instruction &call);
/// If \p instruction is a call that has such labels, gives them to a `switch` after it.
void finishAsmGoto(Function &function, Instruction &instruction);

/// If the callee of \p call, which comes next, is a constrained intrinsic, reads the rest of the
/// call as the plain operation of type \p result that it stands for.
bool acceptStrictOperation(BodyReader &body, Instruction &call, const Type *result);

/// Reads the `to label %next unwind label %pad` that ends an `invoke`.
void readInvokeLabels(BodyReader &body, const Instruction &call);
void readLandingPad(BodyReader &body, Instruction &pad);
void readResume(BodyReader &body, Instruction &resume);
/// Gives each `invoke` of \p function a block of its own to return to, which has no phis.
void separateReturns(Function &function);

void readExtractElement(BodyReader &body, Instruction &instruction);
void readInsertElement(BodyReader &body, Instruction &instruction);
void readShuffle(BodyReader &body, Instruction &instruction);

} // namespace dagwood::ir
