/// \file
/// Binding: deciding once, for the whole module, what code may assume about each address.
///
/// To reach a symbol through the global offset table is never wrong, and the linker often turns
/// the load back into a sum. So a symbol is Relative only if nothing can take its place.
#include "dagwood/CodeGen/Emit/Binding.h"

#include <fmt/format.h>

#include <algorithm>

namespace dagwood {
namespace {

constexpr std::int64_t KernelModel = 2, MediumModel = 3; ///< Values of the flag "Code Model".

/// What the code may become part of.
enum class Image : std::uint8_t { FixedProgram, MovableProgram, Library };

/// Where moving costs next to nothing, code that asks for nothing can move. The system's `cc` then
/// links it with no flag.
Image imageOf(const ir::Module &module, const Options &options, const Platform &platform) {
  bool isIndependent = module.flags.numberOf("PIC Level") != 0;
  // `-fno-direct-access-external-data` asks a fixed program to use the table all the same.
  bool wantsTable = module.flags.numberOf("direct-access-external-data", 1) == 0;
  bool movesAnyway =
      platform.addressesFromCounter && module.flags.numberOf("Code Model") != KernelModel;
  if (options.relocationModel)
    isIndependent = options.relocationModel == Options::RelocationModel::PIC;
  else if (!isIndependent && (wantsTable || movesAnyway))
    return Image::MovableProgram;
  if (!isIndependent)
    return Image::FixedProgram;
  return module.flags.numberOf("PIE Level") != 0 ? Image::MovableProgram : Image::Library;
}

/// A program comes first in the loader's search, so its definitions win. A library's may not: even
/// for one that is `dso_local`, the program may hold the copy of a variable, or the official
/// address of a function. A weak symbol that nobody defines is at 0, which is near no code.
bool isNear(const ir::Global &global, Image image) {
  if (image == Image::FixedProgram)
    return !global.symbol.isThreadLocal || !global.isDeclaration();
  if (global.isLocal() || global.visibility == ir::Visibility::Hidden)
    return global.linkage != ir::Linkage::ExternWeak;
  return image != Image::Library && global.isInOwnImage && !global.isDeclaration() &&
         global.linkage != ir::Linkage::Common;
}

ThreadModel threadModelOf(const ir::Global &global, Image image) {
  if (image == Image::Library)
    return isNear(global, image) ? ThreadModel::LocalDynamic : ThreadModel::GeneralDynamic;
  return isNear(global, image) ? ThreadModel::LocalExec : ThreadModel::InitialExec;
}

/// Whether \p constant changes when an image moves. The distance between two symbols does not.
bool holdsAddress(const ir::Value &constant) {
  if (const auto *aggregate = constant.as<ir::ConstantAggregate>())
    return std::ranges::any_of(aggregate->members,
                               [](const ir::Value *member) { return holdsAddress(*member); });
  std::optional<ir::LinkTimeValue> value = ir::fold(constant);
  return value && value->symbol && !value->subtracted;
}

void bind(ir::Global &global, Image image) {
  Symbol &symbol = global.symbol;
  symbol.reach = isNear(global, image) ? Reach::Relative : Reach::Indirect;
  if (symbol.isThreadLocal)
    symbol.threadModel = std::max(symbol.threadModel, threadModelOf(global, image));
  global.needsRelocation =
      image != Image::FixedProgram && global.initializer && holdsAddress(*global.initializer);
}

/// A library calls its protected functions directly, and under `-fno-semantic-interposition` all.
void addOwnEntry(ir::Module &module, ir::Function &function) {
  ir::Global &global = function.global;
  bool isFinal = global.isInOwnImage || global.visibility == ir::Visibility::Protected;
  if (global.symbol.reach == Reach::Indirect && isFinal && !global.isDeclaration() &&
      !global.isWeak() && global.comdat.empty())
    global.symbol.ownEntry =
        &module.arena.make<Symbol>(module.arena.copy(fmt::format(".Lentry.{}", function.index)));
}

} // namespace

void bindSymbols(ir::Module &module, const Options &options, const Platform &platform) {
  if (platform.addressesFromCounter && module.flags.numberOf("Code Model") >= MediumModel)
    fail(module.flags.find("Code Model")->location,
         "code and static data must fit in 2 GiB; compile without -mcmodel, and allocate large "
         "arrays on the heap");
  Image image = imageOf(module, options, platform);
  if (image == Image::FixedProgram && !platform.addressesFromCounter)
    return;
  module.labelReach = Reach::Relative;
  module.libraryReach = image == Image::FixedProgram ? Reach::Relative : Reach::Indirect;
  for (const auto *list : {&module.variables, &module.aliases})
    for (ir::Global *global : *list)
      bind(*global, image);
  for (const auto &function : module.functions) {
    bind(function->global, image);
    addOwnEntry(module, *function);
    for (const ir::Block *block : function->blocks)
      if (block->address)
        block->address->reach = Reach::Relative;
  }
}

} // namespace dagwood
