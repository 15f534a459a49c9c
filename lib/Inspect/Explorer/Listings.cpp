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

/// Takes off \p text all up to the first \p stop that is not within a quoted name.
std::string_view takeUntil(char stop, std::string_view &text) {
  std::size_t end = 0;
  for (bool isQuoted = false; end < text.size() && (isQuoted || text[end] != stop); ++end)
    isQuoted ^= text[end] == '"';
  std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return taken;
}

std::string_view takeLine(std::string_view &text) { return takeUntil('\n', text); }

/// Whether \p text starts with a case of a `switch`, or with the bracket after the last.
bool continuesInstruction(std::string_view text) {
  return text.starts_with("    ") || text.starts_with("  ]");
}

/// Adds the labels and instructions in \p text to \p listing, each like \p model, and leaves out
/// the directives.
void appendAssembly(std::vector<CodeLine> &listing, std::string_view text, const CodeLine &model) {
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.empty() || line.starts_with("\t."))
      continue;
    CodeLine &added = listing.emplace_back(model);
    added.isLabel = !line.starts_with('\t');
    added.text = line.substr(added.isLabel ? 0 : 1);
  }
}

} // namespace

Listings::Listings(std::string_view text, const Provenance &provenance)
    : provenance(provenance), lineStarts{0} {
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;)
    lineStarts.push_back(++at);
}

int Listings::inputLineAt(SourceLocation location) const {
  if (!location.isKnown())
    return None;
  return static_cast<int>(std::ranges::upper_bound(lineStarts, location.offset) -
                          lineStarts.begin());
}

std::vector<IRLine> Listings::listIR(const ir::Function &function) {
  std::string printed;
  ir::print(function, printed);
  std::string_view rest = printed;
  listed.clear();
  std::vector<IRLine> listing = {
      {std::string(takeLine(rest)), HeaderLine, 0, inputLineAt(function.global.location), true}};
  for (const ir::Block *block : function.blocks) {
    auto id = static_cast<int>(block->id);
    listing.push_back({std::string(takeLine(rest)), None, id, None, true});
    for (const ir::Instruction &instruction : block->instructions()) {
      auto line = static_cast<int>(listing.size());
      std::string_view text = takeLine(rest).substr(2);
      listing.push_back({std::string(text), line, id, inputLineAt(instruction.location)});
      listed[&instruction] = {line, std::string(text.starts_with('%') ? takeUntil(' ', text) : "")};
      while (continuesInstruction(rest))
        listing.push_back({std::string(takeLine(rest).substr(2)), line, id});
    }
    takeLine(rest); // The gap before the next block, or the closing brace.
  }
  listing.push_back({.text = "}", .isLabel = true});
  return listing;
}

std::vector<CodeLine>
Listings::listAssembly(std::string_view assembly, const MachineFunction &function,
                       const std::function<CodeLine(const MachineInstruction &)> &describe) {
  std::vector<CodeLine> listing;
  for (const MachineBlock *block : function.blocks)
    for (const MachineInstruction &instruction : *block) {
      if (instruction.info->mnemonic.empty())
        continue;
      std::string text;
      printInstruction(text, function, instruction);
      std::size_t at = assembly.find(text);
      if (at == std::string_view::npos)
        continue;
      appendAssembly(listing, assembly.substr(0, at), {});
      appendAssembly(listing, text, describe(instruction));
      assembly.remove_prefix(at + text.size());
    }
  return listing;
}

int Listings::lineOf(const ir::Instruction *instruction) const {
  auto found = listed.find(instruction);
  return found == listed.end() ? HeaderLine : found->second.line;
}

std::string Listings::nameOf(const ir::Local &value) const {
  if (auto found = listed.find(&value); found != listed.end())
    return found->second.name;
  return value.name.empty() ? fmt::format("%t{}", value.id) : fmt::format("%{}", value.name);
}

Link Listings::linkOf(const MachineInstruction &instruction) const {
  const ir::Instruction *source = provenance.sourceOf(instruction);
  if (const EmittedNode *node = provenance.nodeOf(instruction))
    return {lineOf(source), static_cast<int>(node->block->id), static_cast<int>(node->id)};
  return {lineOf(source), source && source->parent ? static_cast<int>(source->parent->id) : 0};
}

CodeLine Listings::trace(const MachineInstruction &instruction) const {
  CodeLine line;
  line.madeBy = provenance.makerOf(instruction);
  line.isCall = instruction.has(Trait::Call);
  for (const MachineInstruction *part : provenance.partsOf(instruction))
    line.links.push_back(linkOf(*part));
  return line;
}

} // namespace dagwood::explorer
