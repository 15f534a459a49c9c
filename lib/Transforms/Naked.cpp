/// \file
/// Flags such as `-fstack-protector-all` mark every function of a file, the naked ones too.
#include "dagwood/Transforms/Naked.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

bool needsFrame(const Attribute &attribute) {
  constexpr std::string_view Prefixes[] = {"frame-pointer", "ssp",         "stackrealign",
                                           "alignstack",    "fentry-call", "instrument-function-"};
  return std::ranges::any_of(Prefixes,
                             [&](auto prefix) { return attribute.name.starts_with(prefix); });
}

void checkBody(const Function &function) {
  for (const Block *block : function.blocks)
    for (const Instruction &each : block->instructions()) {
      bool isAssembly = each.is(Opcode::Call) && each.callee()->is<InlineAsm>();
      if (each.is(Opcode::Alloca) ||
          (each.is(Opcode::Call) && !isAssembly && each.intrinsicName().empty()) ||
          std::ranges::any_of(each.operands, &Value::is<Argument>))
        fail(each.location,
             "@{} is 'naked', so only its inline assembly can use the arguments, the stack or a "
             "call",
             function.global.name);
    }
}

} // namespace

void stripNakedFunctions(Module &module) {
  for (const std::unique_ptr<Function> &function : module.functions) {
    if (!function->attributes().has("naked"))
      continue;
    module.requireAllBodies();
    checkBody(*function);
    std::vector<Attribute> kept;
    std::ranges::remove_copy_if(function->attributes().items, std::back_inserter(kept), needsFrame);
    function->signature.attributes.items = module.arena.copy<Attribute>(kept);
  }
}

} // namespace dagwood::ir
