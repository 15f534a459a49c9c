/// \file
/// Skips each body, and comes back to it once everything else is known. A body is taken to end at
/// the next `}` that starts a line, and reading it shows whether that was right.
#include "dagwood/IR/LazyReader.h"

#include "BodyReader.h"

#include <deque>

namespace dagwood::ir {
namespace {

struct SkippedBody {
  Function &function;
  SourceLocation start, next; ///< Of its `{`, and of what follows its `}`.
  std::vector<Token> argumentNames;
  /// Its header's. It waits too, so that source files are numbered in the order of the text.
  std::vector<MetadataReader::DebugAttachment> debugAttachments;
};

} // namespace

struct LazyReader::State {
  State(std::string_view text, TargetChooser &chooser)
      : text(text), lexer(startReading(text)), module(startModule(lexer, chooser)),
        reader(lexer, *module, chooser) {}

  void skip(Function &function, std::vector<Token> argumentNames) {
    SourceLocation start = lexer.location();
    std::size_t end = start.offset;
    do
      end = text.find('}', end + 1);
    while (end != text.npos && text[end - 1] != '\n');
    if (end == text.npos)
      module->requireAllBodies();
    lexer.seek({static_cast<std::uint32_t>(end + 1)});
    skipped.push_back({function, start, lexer.location(), std::move(argumentNames),
                       std::exchange(reader.metadata.debugAttachments, {})});
  }

  void read(SkippedBody &place) {
    std::size_t functionCount = module->functions.size();
    current = &place.function;
    current->arena.swap(forPasses);
    lexer.seek(place.start);
    // Every part of the reader builds in the module's arena, so another stands in for it.
    module->arena.swap(forBody);
    body.read(*current, place.argumentNames);
    module->arena.swap(forBody);
    bool endsAsGuessed = lexer.location().offset == place.next.offset;

    std::vector<MetadataReader::DebugAttachment> &lines = reader.metadata.debugAttachments;
    lines.insert(lines.begin(), place.debugAttachments.begin(), place.debugAttachments.end());
    resolveMentions(reader);
    if (!endsAsGuessed || module->functions.size() != functionCount || !module->warnings.empty())
      module->requireAllBodies();
  }

  void forgetCurrent() {
    current->setBlocks({});
    current->arguments = {};
    std::exchange(current, nullptr)->arena.swap(forPasses);
    forPasses.reset();
    forBody.reset();
  }

  std::string_view text;
  Lexer lexer;
  std::unique_ptr<Module> module;
  ModuleReader reader;
  BodyReader body{reader};
  std::deque<SkippedBody> skipped;
  Function *current = nullptr; // The one that has a body.
  Arena forBody, forPasses;    // Lent to each function in turn.
};

LazyReader::LazyReader(std::string_view text, TargetChooser &chooser)
    : state(std::make_unique<State>(text, chooser)) {
  module().hasAllBodies = false;
  readEntities(state->reader, [&](Function &function, std::vector<Token> argumentNames) {
    state->skip(function, std::move(argumentNames));
  });
}

LazyReader::~LazyReader() = default;

Module &LazyReader::module() const { return *state->module; }

// The body of an `available_externally` function is read only for its errors.
Function *LazyReader::next() {
  do {
    if (state->current)
      state->forgetCurrent();
    if (state->skipped.empty())
      return nullptr;
    state->read(state->skipped.front());
    state->skipped.pop_front();
  } while (state->current->isDeclaration());
  return state->current;
}

} // namespace dagwood::ir
