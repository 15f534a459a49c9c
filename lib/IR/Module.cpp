/// \file
/// The few operations of modules, functions, blocks and instructions that are not inline.
#include "dagwood/IR/Module.h"

#include <algorithm>
#include <mutex>

namespace dagwood::ir {
namespace {

/// How \p type, a scalar or a vector, is written at the end of an intrinsic's name.
std::string suffixFor(const Type *type) {
  if (type->isVector())
    return fmt::format("v{}{}", type->count, suffixFor(type->element));
  if (type->isPointer())
    return "p0";
  const char *prefix = type->isInteger() ? "i" : type->kind == TypeKind::PpcFp128 ? "ppcf" : "f";
  return fmt::format("{}{}", prefix, type->bits);
}

bool namesAnotherType(const Module &module, const std::string &name, const Type *type) {
  if (auto added = module.addedIntrinsics.find(name); added != module.addedIntrinsics.end())
    return added->second->signature.type != type;
  return std::ranges::any_of(module.functions, [&](const std::unique_ptr<Function> &function) {
    return function->global.name == name && function->signature.type != type;
  });
}

} // namespace

bool Instruction::hasSideEffects() const {
  return isTerminator() || is(Opcode::Store) || is(Opcode::Call) || is(Opcode::VaArg) ||
         is(Opcode::LandingPad) || isAtomic() || has(Flag::Volatile);
}

const Function *Instruction::calledFunction() const {
  const Global *global = is(Opcode::Call) ? callee()->as<Global>() : nullptr;
  return global ? global->function : nullptr;
}

std::string_view Instruction::intrinsicName() const {
  const Function *function = calledFunction();
  return function ? function->intrinsicName : std::string_view();
}

Instruction *Block::firstNonPhi() const {
  Instruction *instruction = first;
  while (instruction && instruction->is(Opcode::Phi))
    instruction = instruction->next;
  return instruction;
}

Function::Function(Module &module, Global &global) : module(module), global(global) {}

void Function::forgetAnalyses() {
  knownFlow = nullptr;
  knownDominators = nullptr;
}

Block &Function::addBlock() {
  forgetAnalyses();
  Block &block = arena.make<Block>();
  block.id = static_cast<std::uint32_t>(blocks.size());
  return *blocks.emplace_back(&block);
}

void Function::setBlocks(std::vector<Block *> order) {
  forgetAnalyses();
  blocks = std::move(order);
  for (std::uint32_t id = 0; Block * block : blocks)
    block->id = id++;
}

struct Module::Lock : std::mutex {
  Arena arena; ///< Holds the added intrinsics.
};

Module::Module(std::string_view layoutText, SourceLocation where)
    : layoutText(layoutText), layout(DataLayout::parse(layoutText, where)), types(layout),
      debugLocations(1), intrinsicLock(std::make_unique<Lock>()) {}

Module::~Module() = default;

Function &Module::intrinsic(std::string_view name, const Type *type,
                            std::span<const Type *const> suffixes) {
  constexpr std::string_view Prefix = "llvm.";
  std::string fullName = fmt::format("{}{}", Prefix, name);
  for (const Type *suffix : suffixes)
    fullName += "." + suffixFor(suffix);

  std::lock_guard<std::mutex> lock(*intrinsicLock);
  // Nothing holds a program to true suffixes, so it may have taken this name for another type.
  while (namesAnotherType(*this, fullName, type))
    fullName += ".i0";
  auto &[key, function] = *addedIntrinsics.try_emplace(fullName).first;
  if (!function) {
    Arena &arena = intrinsicLock->arena;
    Global &global = arena.make<Global>(types.pointer);
    function = std::make_unique<Function>(*this, global);
    global.globalKind = GlobalKind::Function;
    global.name = global.symbol.name = key;
    global.valueType = function->signature.type = type;
    global.function = function.get();
    function->signature.parameters = arena.makeArray<ParameterAttributes>(type->count);
    function->intrinsicName = global.name.substr(Prefix.size(), name.size());
  }
  return *function;
}

} // namespace dagwood::ir
