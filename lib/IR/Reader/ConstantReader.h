/// \file
/// Reads constants. Expressions are type-checked and folded as they are read.
#pragma once

#include "BlockAddresses.h"
#include "GlobalTable.h"
#include "TypeReader.h"

namespace dagwood::ir {

class ConstantReader {
public:
  ConstantReader(Lexer &lexer, Module &module, TypeReader &types, GlobalTable &globals)
      : lexer(lexer), module(module), arena(module.arena), types(types), globals(globals) {}

  /// Reads a constant of \p type, which has a size.
  Value *read(const Type *type);
  Value *readTyped() { return read(types.readSized()); }

  BlockAddressTable blockAddresses;

private:
  Value *readAnyType(const Type *expected);
  Value *readKeyword(const Type *type);
  Value *readInteger(const Type *type);
  Value *readByteString(const Type *type);
  Value *readSplat(const Type *type);
  Value *readAggregate(const Type *type);
  Value *readExpression(Opcode opcode);
  bool acceptPlainNumber(const Type *type, std::string &bytes);
  void expectType(const Type *expected);
  Value *makeData(const Type *type, std::string_view bytes);
  Value *makeAggregate(const Type *type, const std::vector<Value *> &members);

  Lexer &lexer;
  Module &module;
  Arena &arena;
  TypeReader &types;
  GlobalTable &globals;
};

/// Reads words such as `nsw` and `inbounds`, and returns the Flag bits that they set.
std::uint16_t readFlags(Lexer &lexer);

/// Reads the predicate of an `icmp` or `fcmp`.
Predicate readPredicate(Lexer &lexer, Opcode opcode);

} // namespace dagwood::ir
