/// \file
/// Prints a function's exception table, in the form that the Itanium C++ ABI's personalities read.
///
/// It has four parts. A *call site* gives the landing pad of a range of code, and its first
/// *action*. An action is one clause of that pad: a type's number to catch, a negative number for a
/// filter, or 0 to clean up. The *types* lie in reverse order, so that a number counts back from
/// their end, and the *filters* are lists of such numbers that lie after that end.
#include "ExceptionTables.h"

#include "Directives.h"
#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/IR/Exceptions.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace dagwood {
namespace {

constexpr unsigned Omitted = 0xFF, AsULEB128 = 0x01; ///< Two more of DWARF's encodings.

/// A list of LEB128 numbers, which take a byte for every seven bits, that knows its size.
struct NumberList {
  void addUnsigned(std::uint64_t number) {
    text += fmt::format("\t.uleb128\t{}\n", number);
    bytes += (std::bit_width(number | 1) + 6) / 7;
  }
  void addSigned(std::int64_t number) {
    text += fmt::format("\t.sleb128\t{}\n", number);
    bytes += std::bit_width(static_cast<std::uint64_t>(number < 0 ? ~number : number)) / 7 + 1;
  }

  std::string text;
  std::int64_t bytes = 0;
};

/// The actions and filters of one function. Landing pads with the same clauses share theirs.
class Actions {
public:
  explicit Actions(const MachineFunction &function)
      : typeIds(function.exceptions.typeIds), firstByPad(function.blockIdLimit(), -1) {}

  /// One more than the offset of the first action of \p pad; 0 if all it does is clean up.
  std::int64_t firstOf(const MachineBlock &pad) {
    std::int64_t &first = firstByPad[pad.id];
    if (first < 0)
      first = addChain(*pad.origin->firstNonPhi());
    return first;
  }

  TypeIds typeIds;
  NumberList actions, filters;

private:
  std::int64_t addChain(const ir::Instruction &pad) {
    if (pad.operands.empty())
      return 0;
    std::vector<std::int64_t> chain;
    for (const ir::Value *clause : pad.operands) {
      std::vector<const Symbol *> types = ir::typesIn(*clause, pad.location);
      chain.push_back(clause->type->isArray() ? addFilter(types) : typeIds.of(types[0]));
    }
    if (pad.has(ir::Flag::Cleanup))
      chain.push_back(0);
    auto [entry, isNew] = chains.try_emplace(chain, actions.bytes + 1);
    for (std::size_t index = 0; isNew && index < chain.size(); ++index) {
      actions.addSigned(chain[index]);
      actions.addSigned(index + 1 < chain.size() ? 1 : 0); // How far on the next one is, if any.
    }
    return entry->second;
  }

  std::int64_t addFilter(std::span<const Symbol *const> types) {
    std::int64_t number = -1 - filters.bytes;
    for (const Symbol *type : types)
      filters.addUnsigned(typeIds.of(type));
    filters.addUnsigned(0);
    return number;
  }

  std::vector<std::int64_t> firstByPad; // By block id.
  std::map<std::vector<std::int64_t>, std::int64_t> chains;
};

std::string callSiteRows(const MachineFunction &function, Actions &actions) {
  std::string rows, start = startName(function);
  for (auto [begin, end, pad] : function.exceptions.callSites) {
    rows += fmt::format("\t.uleb128\t{0}-{1}, {2}-{0}, ", begin->name, start, end->name);
    if (!pad) {
      rows += "0, 0\n";
      continue;
    }
    printBlockLabel(rows, function, *pad);
    rows += fmt::format("-{}, {}\n", start, actions.firstOf(*pad));
  }
  return rows;
}

void printSlotName(std::string &out, const Symbol &symbol) { printSymbol(out, {slotName(symbol)}); }

void printTypes(std::string &out, const TypeIds &typeIds) {
  printAlignment(out, 4);
  std::span<const Symbol *const> types = typeIds.all();
  for (std::size_t index = types.size(); index-- > 0;) {
    out += directiveFor(4);
    if (types[index])
      printSlotName(out, *types[index]);
    out += types[index] ? "-.\n" : "0\n";
  }
}

} // namespace

std::string slotName(const Symbol &symbol) { return fmt::format(".LDW.ref.{}", symbol.name); }
std::string startName(const MachineFunction &function) {
  return fmt::format(".Lstart{}", function.index);
}
std::string tableName(const MachineFunction &function) {
  return fmt::format(".Lexceptions{}", function.index);
}

void printExceptionTable(std::string &out, const MachineFunction &function) {
  if (function.exceptions.callSites.empty())
    return;
  Actions actions(function);
  std::string rows = callSiteRows(function, actions), table = tableName(function);
  bool hasTypes = actions.actions.bytes != 0;
  std::vector<const Symbol *> &named = function.source.unwinderSymbols;
  named = {ir::typeNamedBy(*function.source.personality, function.location)};
  std::ranges::copy(actions.typeIds.all(), std::back_inserter(named));

  const ir::Global &owner = function.source.global;
  std::string section = ".gcc_except_table";
  if (owner.placement)
    section += fmt::format(".{}", owner.symbol.name);
  printSection(out, {.name = section, .flags = "a", .group = owner.comdat});
  // The first byte says that landing pads count from the start of the function, as call sites do.
  out += fmt::format("{}:\n\t.byte\t{}, {}\n", table, Omitted, hasTypes ? BySlot : Omitted);
  if (hasTypes)
    out += fmt::format("\t.uleb128\t{0}_types-{0}_header\n{0}_header:\n", table);
  out +=
      fmt::format("\t.byte\t{1}\n\t.uleb128\t{0}_actions-{0}_sites\n{0}_sites:\n{2}{0}_actions:\n",
                  table, AsULEB128, rows);
  if (!hasTypes)
    return;
  out += actions.actions.text;
  printTypes(out, actions.typeIds);
  out += fmt::format("{}_types:\n{}", table, actions.filters.text);
}

void printExceptionSlots(std::string &out, const ir::Module &module) {
  std::set<const Symbol *> done = {nullptr};
  for (const std::unique_ptr<ir::Function> &function : module.functions)
    for (const Symbol *symbol : function->unwinderSymbols) {
      if (!done.insert(symbol).second)
        continue;
      printSection(out, {".data.rel.ro", "aw"});
      printAlignment(out, module.types.pointer->size);
      printSlotName(out, *symbol);
      out += fmt::format(":\n{}", directiveFor(module.types.pointer->size));
      printSymbol(out, *symbol);
      out += '\n';
    }
}

} // namespace dagwood
