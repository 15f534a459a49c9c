/// \file
/// The top level of a module: its header, and then one entity after another.
#include "dagwood/IR/Reader.h"

#include "../Spelling.h"
#include "BodyReader.h"
#include "ModuleReader.h"

namespace dagwood::ir {
namespace {

/// The lines that must be read before there can be a module, because they decide its layout.
struct Header {
  Token sourceFileName, triple, layout;
};

Token readAssignedString(Lexer &lexer) {
  lexer.expect('=');
  return lexer.take(TokenKind::String, "a string");
}

Header readHeader(Lexer &lexer) {
  Header header;
  for (;;) {
    if (lexer.accept(Keyword::SourceFileName))
      header.sourceFileName = readAssignedString(lexer);
    else if (!lexer.accept(Keyword::Target))
      return header;
    else if (lexer.accept(Keyword::Triple))
      header.triple = readAssignedString(lexer);
    else if (lexer.accept(Keyword::DataLayout))
      header.layout = readAssignedString(lexer);
    else
      lexer.failExpecting("'triple' or 'datalayout'");
  }
}

void readModuleAssembly(Lexer &lexer, Module &module) {
  lexer.expect(Keyword::Asm);
  module.assembly += unescape(lexer.take(TokenKind::String, "a string").text) + '\n';
}

/// Skips `^0 = module: (...)`, which only link-time optimisation reads.
void skipSummary(Lexer &lexer) {
  lexer.expect('=');
  lexer.take(TokenKind::Label, "a summary");
  if (!lexer.accept(TokenKind::Integer))
    lexer.skipBrackets();
}

void readEntity(ModuleReader &reader, const BodyHandler &handleBody) {
  Lexer &lexer = reader.lexer;
  if (lexer.is(TokenKind::MetadataName))
    reader.metadata.readDefinition();
  else if (lexer.is(Keyword::Define) || lexer.is(Keyword::Declare))
    readFunction(reader, handleBody);
  else if (lexer.is(TokenKind::GlobalName))
    readVariable(reader);
  else if (lexer.is(TokenKind::LocalName))
    reader.types.readDefinition();
  else if (lexer.is(Keyword::Attributes))
    reader.attributes.readGroup();
  else if (lexer.is(TokenKind::ComdatName))
    readComdat(reader);
  else if (lexer.accept(Keyword::Module))
    readModuleAssembly(lexer, reader.module);
  else if (lexer.accept(TokenKind::SummaryName))
    skipSummary(lexer);
  else if (lexer.accept(Keyword::SourceFileName))
    reader.module.sourceFileName = unescape(readAssignedString(lexer).text);
  else if (lexer.is(Keyword::Target))
    fail(lexer.location(), "'target' lines must come before everything else in the module");
  else
    lexer.failExpecting("LLVM IR, such as 'define', 'declare' or '@name ='");
}

/// The layout that a module has \p stated, with the target's pointers if it says nothing of them.
std::string completed(std::string_view stated, std::string_view ofTarget) {
  if (stated.empty())
    return std::string(ofTarget);
  std::string whole(stated);
  if (stated.find("p:") == stated.npos && stated.find("p0:") == stated.npos)
    while (!ofTarget.empty())
      if (std::string_view item = takeItem(ofTarget, '-'); item.starts_with("p:"))
        whole += fmt::format("-{}", item);
  return whole;
}

void requireAgreement(const DataLayout &stated, const DataLayout &wanted, SourceLocation where) {
  if (stated.isBigEndian != wanted.isBigEndian)
    fail(where, "this data layout has the opposite byte order to the target's");
  if (stated.pointerBits != wanted.pointerBits)
    fail(where, "the data layout has {}-bit pointers, but the target has {}-bit ones",
         stated.pointerBits, wanted.pointerBits);
}

} // namespace

Lexer startReading(std::string_view text) {
  if (text.starts_with("BC\xC0\xDE") || text.starts_with("\xDE\xC0\x17\x0B"))
    fail({}, "this is LLVM bitcode, and Dagwood reads the text form: convert it with "
             "'llvm-dis FILE.bc', or give clang the flags -S -emit-llvm");
  if (text.size() >= SourceLocation::Unknown)
    fail({}, "the input is too large: the limit is 4 GiB");
  return Lexer(text);
}

std::unique_ptr<Module> startModule(Lexer &lexer, TargetChooser &chooser) {
  Header header = readHeader(lexer);
  std::string_view targetLayout =
      chooser.chooseLayout({header.triple.text, header.triple.location});
  auto module =
      std::make_unique<Module>(completed(header.layout.text, targetLayout), header.layout.location);
  if (!targetLayout.empty())
    requireAgreement(module->layout, DataLayout::parse(targetLayout), header.layout.location);
  module->sourceFileName = unescape(header.sourceFileName.text);
  module->triple = unescape(header.triple.text);
  return module;
}

void resolveMentions(ModuleReader &reader) {
  reader.types.finish();
  reader.attributes.finish();
  reader.globals.finish();
  reader.metadata.finish();
  reader.constants.blockAddresses.finish();
  readDebugLines(reader.lexer, reader.module, reader.metadata);
}

void readEntities(ModuleReader &reader, const BodyHandler &handleBody) {
  while (!reader.lexer.is(TokenKind::End))
    readEntity(reader, handleBody);
  resolveMentions(reader);
  finishGlobals(reader.module);
}

std::unique_ptr<Module> readModule(std::string_view text, TargetChooser &chooser) {
  Lexer lexer = startReading(text);
  std::unique_ptr<Module> module = startModule(lexer, chooser);
  ModuleReader reader(lexer, *module, chooser);
  BodyReader body(reader);
  readEntities(reader, [&](Function &function, const std::vector<Token> &argumentNames) {
    body.read(function, argumentNames);
  });
  return module;
}

} // namespace dagwood::ir
