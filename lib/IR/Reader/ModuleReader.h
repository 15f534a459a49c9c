/// \file
/// The parts of the reader, put together for one module.
#pragma once

#include "AttributeReader.h"
#include "ConstantReader.h"
#include "MetadataReader.h"

namespace dagwood::ir {

/// What every part of the reader above the level of constants works with.
struct ModuleReader {
  ModuleReader(Lexer &lexer, Module &module)
      : lexer(lexer), module(module), types(lexer, module), globals(lexer, module),
        constants(lexer, module, types, globals), vocabulary(module),
        attributes(lexer, module, types, globals, vocabulary), metadata(lexer, module, vocabulary) {
  }

  Lexer &lexer;
  Module &module;
  TypeReader types;
  GlobalTable globals;
  ConstantReader constants;
  Vocabulary vocabulary;
  AttributeReader attributes;
  MetadataReader metadata;
};

class BodyReader;

/// Reads `@name = ...`, a variable or an alias.
void readVariable(ModuleReader &reader);
/// Reads `declare ...` or `define ...`.
void readFunction(ModuleReader &reader, BodyReader &body);
/// Reads `$name = comdat any`.
void readComdat(ModuleReader &reader);
/// Works out each global's symbol, and acts on `llvm.global_ctors` and its kin.
void finishGlobals(Module &module);

/// Fills in the module's debug locations, and the index of one for each `!dbg` attachment.
void readDebugLines(Lexer &lexer, Module &module, MetadataReader &metadata);

} // namespace dagwood::ir
