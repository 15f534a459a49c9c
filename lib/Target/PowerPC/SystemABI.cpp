/// \file
/// Where clang's IR for PowerPC disagrees with gcc, libgcc and glibc.
///
/// clang passes and returns a `_Complex` as it does a struct, by address, and the system puts its
/// words in the general registers. That can be corrected, because the IR gives a `_Complex` a type
/// that no struct of C has: a pair with no name.
#include "VaArgs.h"
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Replacements.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

#include <algorithm>

namespace dagwood::ppc {
namespace {

using ir::Instruction, ir::Opcode, ir::ParameterAttributes, ir::Type;

/// C++ passes a pointer to a member function as a pair of words, and gcc takes it by address too.
bool mayBeMemberPointer(const ir::Module &module, const Type *pair) {
  return pair->fields[0]->isInteger(32) &&
         std::ranges::any_of(module.functions,
                             [](const auto &each) { return each->global.name.starts_with("_Z"); });
}

/// The integer that has all the bits of \p parameter, if it points at a `_Complex`; or else null.
const Type *complexWords(ir::Module &module, const ParameterAttributes &parameter) {
  const Type *pair = parameter.isByValue || parameter.isStructReturn ? parameter.pointee : nullptr;
  if (!pair || !pair->isStruct() || !pair->name.empty() || pair->count != 2 ||
      pair->fields[0] != pair->fields[1] || !pair->fields[0]->isScalar() ||
      pair->fields[0]->isPointer() || mayBeMemberPointer(module, pair))
    return nullptr;
  return module.types.integer(8 * pair->size);
}

bool passesComplex(ir::Module &module, const ir::Signature &signature) {
  return std::ranges::any_of(signature.parameters, [&](const auto &each) {
    return complexWords(module, each) != nullptr;
  });
}

/// Makes \p signature pass words in place of each `_Complex`. The parameter that pointed at a
/// result stays, so that the others keep their numbers, and is empty. Returns the parameters as
/// they were.
std::span<const ParameterAttributes> correctSignature(ir::Function &function,
                                                      ir::Signature &signature) {
  ir::TypeTable &types = function.module.types;
  std::span<const ParameterAttributes> old = signature.parameters;
  signature.parameters = function.arena.copy(old);
  const Type *result = signature.type->result();
  std::vector<const Type *> named(signature.type->fields.begin(), signature.type->fields.end());
  for (std::size_t index = 0; index < old.size(); ++index) {
    const Type *words = complexWords(function.module, old[index]);
    if (!words)
      continue;
    bool isResult = old[index].isStructReturn;
    signature.parameters[index] = {.isPlainWords = !isResult && words->bits != 64};
    result = isResult ? words : result;
    if (index < named.size())
      named[index] = isResult ? types.structure({}) : words;
  }
  signature.type = types.function(result, named, signature.type->isVariadic);
  return old;
}

void correctCall(ir::Builder &builder, Instruction &call) {
  call.signature = &builder.function.arena.make<ir::Signature>(*call.signature);
  std::span<const ParameterAttributes> old = correctSignature(builder.function, *call.signature);
  call.type = call.signature->type->result();
  for (std::size_t index = 0; index < old.size(); ++index) {
    const Type *words = complexWords(builder.function.module, old[index]);
    ir::Value *&argument = call.arguments()[index];
    if (words && old[index].isStructReturn) {
      builder.moveBefore(call.following());
      builder.store(&call, argument, 1);
      argument = builder.undef(builder.types.structure({}));
    } else if (words) {
      builder.moveBefore(call);
      argument = builder.load(words, argument, 1);
    }
  }
}

/// The body goes on using addresses, which are now those of its own stack slots.
void correctDefinition(ir::Builder &builder) {
  ir::Function &function = builder.function;
  std::span<const ParameterAttributes> old = correctSignature(function, function.signature);
  for (ir::Argument &argument : function.arguments) {
    const Type *words = complexWords(function.module, old[argument.id]);
    if (!words)
      continue;
    builder.moveBefore(*function.entry().first);
    Instruction *slot = builder.stackSlot(old[argument.id].pointee);
    ir::Replacements replacements;
    replacements.replace(argument, slot);
    replacements.apply(function);
    argument.type = function.signature.type->parameters()[argument.id];
    if (!old[argument.id].isStructReturn) {
      builder.store(&argument, slot, slot->alignment);
      continue;
    }
    for (const ir::Block *block : function.blocks)
      if (block->last->is(Opcode::Ret)) {
        builder.moveBefore(*block->last);
        ir::Value *result = builder.load(words, slot, slot->alignment);
        block->last->operands = function.arena.copy<ir::Value *>({&result, 1});
      }
  }
}

constexpr Rule PassComplex =
    required("ppc-complex-abi", "a complex number travels in integer registers");

void correctFrontEnd(ir::Function &function, RuleGate &gate) {
  // clang gives every function this attribute. IR from elsewhere means what it says.
  if (!function.attributes().has("stack-protector-buffer-size"))
    return;
  correctVaArgs(function, gate);
  ir::Builder builder(function);
  if (passesComplex(function.module, function.signature) && gate.fire(PassComplex))
    correctDefinition(builder);
  for (const ir::Block *block : function.blocks)
    for (Instruction &call : block->instructions())
      if (call.is(Opcode::Call) && passesComplex(function.module, *call.signature) &&
          gate.fire(PassComplex))
        correctCall(builder, call);
}

/// Without AltiVec, a vector goes a lane at a time.
unsigned laneBitsInRegister(const ir::Function &function, const Type *vector,
                            SourceLocation where) {
  if (function.attributes().hasFeature("+altivec"))
    fail(where,
         "with AltiVec, {} is passed in registers that Dagwood does not use; pass it by "
         "pointer, or compile with -mno-altivec",
         ir::toString(vector));
  return 0;
}

} // namespace

void addSystemABI(Target &target) {
  target.corrections = {correctFrontEnd, {&CorrectVaArg, &PassComplex}};
  builderHooksOf(target).laneBitsInRegister = laneBitsInRegister;
}

} // namespace dagwood::ppc
