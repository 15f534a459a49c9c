/// \file
/// The listings come from the real printers. Their text is cut into lines here, and each line is
/// matched with what it was printed from.
#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/IR/Function.h"
#include "dagwood/IR/Printer.h"
#include "dagwood/Inspect/Explorer.h"

#include <algorithm>

namespace dagwood::explorer {
namespace {

/// Takes the first line off \p text. A newline within a quoted name ends no line.
std::string_view takeLine(std::string_view &text) {
  std::size_t end = 0;
  for (bool isQuoted = false; end < text.size() && (isQuoted || text[end] != '\n'); ++end)
    isQuoted ^= text[end] == '"';
  std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return line;
}

/// Whether \p text starts with a case of a `switch`, or with the bracket after the last.
bool continuesInstruction(std::string_view text) {
  return text.starts_with("    ") || text.starts_with("  ]");
}

/// Adds the labels and instructions in \p text to \p listing, and leaves out the directives.
void appendAssembly(std::vector<Line> &listing, std::string_view text, Link link) {
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    bool isIndented = line.starts_with('\t');
    if (!line.empty() && !line.starts_with("\t."))
      listing.push_back({std::string(line.substr(isIndented ? 1 : 0)), link, None, !isIndented});
  }
}

} // namespace

Listings::Listings(std::string_view text) : lineStarts{0} {
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;)
    lineStarts.push_back(++at);
}

int Listings::inputLineAt(SourceLocation location) const {
  if (!location.isKnown())
    return None;
  return static_cast<int>(std::ranges::upper_bound(lineStarts, location.offset) -
                          lineStarts.begin());
}

std::vector<Line> Listings::listIR(const ir::Function &function) {
  std::string printed;
  ir::print(function, printed);
  std::string_view rest = printed;
  lines.clear();
  std::vector<Line> listing = {
      {std::string(takeLine(rest)), {}, inputLineAt(function.global.location), true}};
  for (const ir::Block *block : function.blocks) {
    auto id = static_cast<int>(block->id);
    listing.push_back({std::string(takeLine(rest)), {.block = id}, None, true});
    for (const ir::Instruction &instruction : block->instructions()) {
      Link link{.line = static_cast<int>(listing.size()), .block = id};
      lines[&instruction] = link.line;
      listing.push_back(
          {std::string(takeLine(rest).substr(2)), link, inputLineAt(instruction.location)});
      while (continuesInstruction(rest))
        listing.push_back({std::string(takeLine(rest).substr(2)), link});
    }
    takeLine(rest); // The gap before the next block, or the closing brace.
  }
  listing.push_back({"}", {}, None, true});
  return listing;
}

std::vector<Line> Listings::listAssembly(std::string_view assembly, const MachineFunction &function,
                                         const Provenance &provenance) const {
  std::vector<Line> listing;
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      std::string text;
      printInstruction(text, function, instruction);
      std::size_t at = assembly.find(text);
      if (at == std::string_view::npos)
        continue;
      appendAssembly(listing, assembly.substr(0, at), {});
      appendAssembly(listing, text, linkOf(instruction, provenance));
      assembly.remove_prefix(at + text.size());
    }
  return listing;
}

int Listings::lineOf(const ir::Instruction *instruction) const {
  auto found = lines.find(instruction);
  return found == lines.end() ? None : found->second;
}

Link Listings::linkOf(const MachineInstruction &instruction, const Provenance &provenance) const {
  const ir::Instruction *source = provenance.sourceOf(instruction);
  if (const EmittedNode *node = provenance.nodeOf(instruction))
    return {lineOf(source), static_cast<int>(node->block->id), static_cast<int>(node->id)};
  return {lineOf(source), source && source->parent ? static_cast<int>(source->parent->id) : None};
}

} // namespace dagwood::explorer
