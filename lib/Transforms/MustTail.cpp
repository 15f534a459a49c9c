/// \file
/// Makes sure that each `musttail` call can be a jump.
///
/// The callee has the caller's own signature, so its arguments go where the caller's came from.
/// That holds for a `byval` struct too: it is copied over the caller's, since any other copy would
/// go with the frame.
#include "MustTail.h"

#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Pass.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr Rule OverwriteStruct = required(
    "overwrite-struct", "a struct for a musttail call takes the place of the caller's own");

bool arePassedAlike(const ParameterAttributes &a, const ParameterAttributes &b) {
  return a.isInRegister == b.isInRegister && a.isByValue == b.isByValue &&
         a.isStructReturn == b.isStructReturn &&
         (!a.isByValue || (a.pointee->size == b.pointee->size && a.alignment == b.alignment));
}

void check(const Function &caller, const Instruction &call) {
  const Signature &own = caller.signature, &called = *call.signature;
  if (call.callee()->is<InlineAsm>() || !call.intrinsicName().empty())
    fail(call.location, "only a call of a function can be 'musttail'");
  if (own.type != called.type || own.convention != called.convention ||
      own.result.isInRegister != called.result.isInRegister ||
      !std::ranges::equal(own.parameters, called.parameters, arePassedAlike))
    fail(call.location,
         "a 'musttail' call needs the type, the convention and the parameter attributes of its "
         "caller @{}, which is '{}'",
         caller.global.name, toString(own.type));
  const Instruction *result = &call;
  if (call.next->is(Opcode::BitCast) && call.next->operand(0) == &call)
    result = call.next;
  const Instruction &exit = *result->next;
  if (!exit.is(Opcode::Ret) ||
      (!exit.operands.empty() && exit.operand(0) != result && !exit.operand(0)->isUndef()))
    fail(call.location, "a 'musttail' call must be followed by a 'ret' of its value");
}

void copyStruct(Builder &builder, Value *to, Value *from, const Type *type) {
  TypeTable &types = builder.types;
  std::array arguments = {to, from, builder.integer(types.word, type->size),
                          builder.zero(types.i1)};
  builder.callIntrinsic("memcpy", types.voidType, arguments,
                        std::array{types.pointer, types.pointer, types.word});
}

/// One struct may be made from another of the caller's, so all are read before any is written.
void overwriteStructs(Builder &builder, Instruction &call, RuleGate &gate) {
  std::vector<std::pair<Argument *, Instruction *>> staged;
  builder.moveBefore(call);
  for (Argument &own : builder.function.arguments) {
    const ParameterAttributes &attributes = call.signature->parameters[own.id];
    Value *&passed = call.arguments()[own.id];
    if (!attributes.isByValue || passed == &own || !gate.fire(OverwriteStruct))
      continue;
    staged.emplace_back(&own, builder.stackSlot(attributes.pointee));
    copyStruct(builder, staged.back().second, std::exchange(passed, &own), attributes.pointee);
  }
  for (auto [own, copy] : staged)
    copyStruct(builder, own, copy, copy->sourceType);
}

void prepareMustTail(Function &function, RuleGate &gate) {
  if (!function.hasMustTail)
    return;
  Builder builder(function);
  for (const Block *block : function.blocks)
    for (Instruction &call : block->instructions())
      if (call.has(Flag::MustTail)) {
        check(function, call);
        overwriteStructs(builder, call, gate);
      }
}

} // namespace

Instruction &exitOf(const Block &block) {
  for (Instruction &instruction : block.instructions())
    if (instruction.has(Flag::MustTail))
      return instruction;
  return *block.last;
}

extern const Pass MustTailPass{"musttail", IRForm, runs<prepareMustTail>, {&OverwriteStruct}};

} // namespace dagwood::ir
