/// \file
/// The rules for exceptions. A landing pad is reached by unwinding and in no other way, and
/// whatever goes into the exception tables is a plain symbol.
#include "dagwood/IR/Exceptions.h"
#include "Checks.h"
#include "dagwood/IR/ControlFlow.h"
#include "dagwood/IR/Printer.h"

namespace dagwood::ir {
namespace {

bool isLandingPad(const Block &block) { return block.firstNonPhi()->is(Opcode::LandingPad); }

/// What the unwinder hands over: the exception, and a number that says which clause it matched.
void checkExceptionType(const Type *type, SourceLocation where) {
  if (!type->isStruct() || type->count != 2 || !type->fields[0]->isPointer() ||
      !type->fields[1]->isInteger(32))
    fail(where, "an exception has the type '{{ ptr, i32 }}', not '{}'", toString(type));
}

void checkLandingPad(const Instruction &pad) {
  checkExceptionType(pad.type, pad.location);
  if (pad.operands.empty() && !pad.has(Flag::Cleanup))
    fail(pad.location, "this 'landingpad' needs 'cleanup', a 'catch' or a 'filter'");
  for (const Value *clause : pad.operands)
    typesIn(*clause, pad.location);
}

void checkInvoke(const Function &function, const Instruction &invoke) {
  if (!function.personality || !typeNamedBy(*function.personality, function.global.location))
    fail(invoke.location, "'invoke' needs a function that has a 'personality'");
  if (!invoke.intrinsicName().empty())
    fail(invoke.location, "no exception can come from an intrinsic, so use 'call'");
  const Block &next = *invoke.blocks[0];
  if (controlFlowOf(function).predecessors(next).size() != 1 || next.first->is(Opcode::Phi))
    fail(invoke.location, "this 'invoke' needs a block of its own to return to");
}

} // namespace

void checkExceptions(const Function &function) {
  std::vector<char> isPad(function.blocks.size());
  for (const Block *block : function.blocks)
    if ((isPad[block->id] = isLandingPad(*block) ? 1 : 0))
      checkLandingPad(*block->firstNonPhi());
  if (isPad[0])
    fail(function.entry().location, "the entry block cannot be a landing pad");

  for (const Block *block : function.blocks) {
    const Instruction &last = *block->last;
    if (last.isInvoke())
      checkInvoke(function, last);
    if (last.is(Opcode::Resume))
      checkExceptionType(last.operand(0)->type, last.location);
    for (std::size_t index = 0; index < last.blocks.size(); ++index) {
      const Block &next = *last.blocks[index];
      bool unwinds = last.isInvoke() && index == 1;
      if (unwinds && !isPad[next.id])
        fail(last.location, "this unwinds to %{}, which must begin with a 'landingpad'",
             labelOf(next));
      if (!unwinds && isPad[next.id])
        fail(last.location, "%{} is a landing pad, which only 'unwind' may lead to", labelOf(next));
    }
  }
}

} // namespace dagwood::ir
