/// \file
/// The grammar of variables, aliases and the headers of functions.
#include "ModuleReader.h"

namespace dagwood::ir {
namespace {

using namespace std::string_view_literals;

/// The words that may precede any kind of global.
struct Prefix {
  std::optional<Linkage> linkage;
  Visibility visibility = Visibility::Default;
  bool isInOwnImage = false;

  void applyTo(Global &global) const {
    global.linkage = linkage.value_or(Linkage::External);
    global.visibility = visibility;
    global.isInOwnImage = isInOwnImage;
  }
};

Prefix readPrefix(Lexer &lexer) {
  Prefix prefix;
  prefix.linkage = lexer.acceptSpelling(Linkage::External, Linkage::ExternWeak);
  prefix.isInOwnImage = lexer.accept("dso_local"sv);
  if (!prefix.isInOwnImage)
    lexer.accept("dso_preemptable"sv);
  if (auto visibility = lexer.acceptSpelling(Visibility::Default, Visibility::Protected))
    prefix.visibility = *visibility;
  return prefix;
}

/// Reads a section, comdat or alignment. False if the current token starts none of them.
bool acceptPlacement(ModuleReader &reader, Global &global) {
  Lexer &lexer = reader.lexer;
  Arena &arena = reader.module.arena;
  if (lexer.accept(Keyword::Section)) {
    global.section = lexer.take(TokenKind::String, "the name of a section").bytes(arena);
  } else if (lexer.accept(Keyword::Align)) {
    global.alignment = lexer.takeAlignment();
  } else if (lexer.accept(Keyword::Comdat)) {
    global.comdat = global.symbol.name;
    if (lexer.accept('(')) {
      global.comdat = lexer.take(TokenKind::ComdatName, "the name of a comdat").bytes(arena);
      lexer.expect(')');
    }
  } else {
    return false;
  }
  return true;
}

/// Reads the words between a variable's linkage and `global`, `constant` or `alias`.
void readQualifiers(ModuleReader &reader, Global &global) {
  Lexer &lexer = reader.lexer;
  if (lexer.accept(Keyword::ThreadLocal)) {
    global.symbol.isThreadLocal = true;
    if (lexer.accept('(')) {
      auto model = lexer.acceptSpelling(ThreadModel::LocalDynamic, ThreadModel::LocalExec);
      if (!model)
        lexer.failExpecting("'localdynamic', 'initialexec' or 'localexec'");
      global.symbol.threadModel = *model;
      lexer.expect(')');
    }
  }
  global.isUnnamedAddress = lexer.accept(Keyword::UnnamedAddress);
  lexer.accept("local_unnamed_addr"sv);
  reader.types.skipAddressSpace();
  lexer.accept("externally_initialized"sv);
}

void readAlias(ModuleReader &reader, Global &alias) {
  alias.globalKind = GlobalKind::Alias;
  alias.symbol.isDefinedHere = true;
  alias.valueType = reader.types.read();
  reader.lexer.expect(',');
  // An expression is written without its type here.
  alias.initializer = reader.lexer.token.opcode() ? reader.constants.read(alias.type)
                                                  : reader.constants.readTyped();
  reader.module.aliases.push_back(&alias);
}

void readContents(ModuleReader &reader, Global &variable, bool isDeclaration) {
  Lexer &lexer = reader.lexer;
  variable.isConstant = lexer.accept(Keyword::Constant);
  if (!variable.isConstant && !lexer.accept(Keyword::Global))
    lexer.failExpecting("'global', 'constant' or 'alias'");
  variable.symbol.isDefinedHere = !isDeclaration;
  variable.valueType = isDeclaration ? reader.types.readParameter() : reader.types.readSized();
  if (!isDeclaration)
    variable.initializer = reader.constants.read(variable.valueType);
  bool isSpecial = variable.name.starts_with("llvm.") && !variable.isLocal();
  (isSpecial ? reader.module.specialVariables : reader.module.variables).push_back(&variable);
}

/// Reads what follows a variable: its placement, and hints such as `code_model "small"`.
void readVariableSuffix(ModuleReader &reader, Global &variable) {
  Lexer &lexer = reader.lexer;
  while (lexer.accept(',')) {
    if (lexer.is(TokenKind::MetadataName)) {
      reader.metadata.readAttachmentOfGlobal();
    } else if (!acceptPlacement(reader, variable)) {
      Token word = lexer.take(TokenKind::Word, "'align', 'section' or 'comdat'");
      reader.vocabulary.keeps({word.text, {}, word.location});
      lexer.accept(TokenKind::String);
    }
  }
  reader.attributes.readForVariable(variable);
}

/// Reads the parameter list into \p signature, and returns the parameters' names.
std::vector<Token> readParameters(ModuleReader &reader, const Type *result, Signature &signature) {
  Lexer &lexer = reader.lexer;
  std::vector<const Type *> types;
  std::vector<ParameterAttributes> attributes;
  std::vector<Token> names;
  bool isVariadic = false;
  lexer.expect('(');
  lexer.readList(')', [&] {
    if (isVariadic)
      fail(lexer.location(), "no parameter can follow '...'");
    isVariadic = lexer.accept(TokenKind::Ellipsis);
    if (isVariadic)
      return;
    types.push_back(reader.types.readParameter());
    attributes.push_back(reader.attributes.readParameter());
    names.push_back(lexer.token);
    if (!lexer.accept(TokenKind::LocalName))
      names.back().kind = TokenKind::End;
  });
  signature.type = reader.module.types.function(result, types, isVariadic);
  signature.parameters = reader.module.arena.copy<ParameterAttributes>(attributes);
  return names;
}

void readFunctionSuffix(ModuleReader &reader, Function &function) {
  Lexer &lexer = reader.lexer;
  Global &global = function.global;
  global.isUnnamedAddress = lexer.accept(Keyword::UnnamedAddress);
  lexer.accept("local_unnamed_addr"sv);
  reader.types.skipAddressSpace();
  while (acceptPlacement(reader, global) || reader.attributes.acceptForFunction(function))
    continue;
  if (lexer.accept(Keyword::Personality))
    function.personality = reader.constants.readTyped();
  while (!global.isDeclaration() && lexer.is(TokenKind::MetadataName))
    if (std::optional<NodeReference> node = reader.metadata.readAttachmentOfGlobal())
      reader.metadata.debugAttachments.push_back({*node, &function.debugLocation});
}

} // namespace

void readVariable(ModuleReader &reader) {
  Lexer &lexer = reader.lexer;
  Global &global = reader.globals.declare(lexer.take(TokenKind::GlobalName, "a name"));
  lexer.expect('=');
  Prefix prefix = readPrefix(lexer);
  prefix.applyTo(global);
  readQualifiers(reader, global);
  if (lexer.accept(Keyword::Alias))
    readAlias(reader, global);
  else
    readContents(reader, global,
                 prefix.linkage == Linkage::External || prefix.linkage == Linkage::ExternWeak);
  readVariableSuffix(reader, global);
}

void readFunction(ModuleReader &reader, const BodyHandler &handleBody) {
  Lexer &lexer = reader.lexer;
  bool isDefinition = lexer.is(Keyword::Define);
  lexer.advance();
  while (lexer.is(TokenKind::MetadataName))
    reader.metadata.readAttachment();
  Prefix prefix = readPrefix(lexer);

  Signature signature;
  const Type *result = reader.attributes.readResult(signature);
  Token name = lexer.take(TokenKind::GlobalName, "the name of a function, such as @main");
  TypeReader::checkResult(result, name.location);
  Global &global = reader.globals.declare(name);
  prefix.applyTo(global);
  global.symbol.isDefinedHere = isDefinition;
  std::vector<Token> argumentNames = readParameters(reader, result, signature);

  Function &function = reader.globals.addFunction(global, signature);
  readFunctionSuffix(reader, function);
  if (isDefinition)
    handleBody(function, std::move(argumentNames));
}

void readComdat(ModuleReader &reader) {
  Lexer &lexer = reader.lexer;
  lexer.take(TokenKind::ComdatName, "the name of a comdat");
  lexer.expect('=');
  lexer.expect(Keyword::Comdat);
  if (!lexer.accept("any"sv))
    lexer.failExpecting("'any', the only kind of comdat that is supported");
}

} // namespace dagwood::ir
