/// \file
/// The parts of the reader, put together for one module.
#pragma once

#include "AttributeReader.h"
#include "ConstantReader.h"
#include "MetadataReader.h"
#include "dagwood/IR/Reader.h"

#include <functional>

namespace dagwood::ir {

/// What every part of the reader above the level of constants works with.
struct ModuleReader {
  ModuleReader(Lexer &lexer, Module &module, const TargetChooser &target)
      : lexer(lexer), module(module), types(lexer, module), globals(lexer, module),
        constants(lexer, module, types, globals), vocabulary(module, target),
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

/// What is done at the `{` of a function. An argument without a name has a token of kind End.
using BodyHandler = std::function<void(Function &, std::vector<Token> argumentNames)>;

/// A lexer at the start of \p text, which must be of a format and a size that can be read.
Lexer startReading(std::string_view text);
/// Reads the lines that decide the layout, and makes a module that has nothing in it yet.
std::unique_ptr<Module> startModule(Lexer &lexer, TargetChooser &chooser);
/// Reads the rest of the text, and works out each global's symbol.
void readEntities(ModuleReader &reader, const BodyHandler &handleBody);
/// Resolves whatever has been mentioned since the last call and is defined elsewhere in the text.
void resolveMentions(ModuleReader &reader);

/// Reads `@name = ...`, a variable or an alias.
void readVariable(ModuleReader &reader);
/// Reads `declare ...` or `define ...`.
void readFunction(ModuleReader &reader, const BodyHandler &handleBody);
/// Reads `$name = comdat any`.
void readComdat(ModuleReader &reader);
/// Works out each global's symbol, and acts on `llvm.global_ctors` and its kin.
void finishGlobals(Module &module);

/// Fills in the module's debug locations, and the index of one for each `!dbg` attachment.
void readDebugLines(Lexer &lexer, Module &module, MetadataReader &metadata);

} // namespace dagwood::ir
