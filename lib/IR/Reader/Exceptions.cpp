/// \file
/// The syntax of `invoke`, `landingpad` and `resume`.
///
/// An `invoke` is read as a call that has two blocks. Its value exists only on the edge to the
/// first, so that edge gets a block to itself, in which later passes can work on the value.
#include "BodyReader.h"
#include "dagwood/IR/Builder.h"

namespace dagwood::ir {
namespace {

using namespace std::string_view_literals;

/// By block id, how many edges lead there.
std::vector<std::uint32_t> countEdges(const Function &function) {
  std::vector<std::uint32_t> counts(function.blocks.size());
  for (const Block *block : function.blocks)
    for (const Block *successor : block->successors())
      ++counts[successor->id];
  return counts;
}

/// A new block between \p invoke and the one that it returns to.
Block *addBlockAfter(Builder &builder, Instruction &invoke) {
  Block &between = builder.function.arena.make<Block>();
  builder.moveBefore(invoke);
  builder.moveToEnd(between);
  builder.branch(*invoke.blocks[0]);
  return invoke.blocks[0] = &between;
}

} // namespace

void readInvokeLabels(BodyReader &body, const Instruction &call) {
  if (!call.is(Opcode::Call) || body.operands.empty() || body.operands[0]->is<InlineAsm>())
    fail(call.location, "no exception can come from this, so use 'call' and not 'invoke'");
  body.lexer.expect(Keyword::To);
  body.addLabel();
  if (!body.lexer.accept("unwind"sv))
    body.lexer.failExpecting("'unwind'");
  body.addLabel();
}

void readLandingPad(BodyReader &body, Instruction &pad) {
  pad.type = body.reader.types.readSized();
  if (body.lexer.accept("cleanup"sv))
    pad.set(Flag::Cleanup);
  for (;;) {
    SourceLocation where = body.lexer.location();
    bool isFilter = body.lexer.accept("filter"sv);
    if (!isFilter && !body.lexer.accept("catch"sv))
      return;
    if (body.operands.emplace_back(body.reader.constants.readTyped())->type->isArray() != isFilter)
      fail(where, "'catch' takes one type, and 'filter' takes an array of them");
  }
}

void readResume(BodyReader &body, Instruction &) { body.addTypedOperand(); }

void separateReturns(Function &function) {
  if (!function.personality)
    return;
  std::vector<std::uint32_t> edgeCounts = countEdges(function);
  std::vector<Block *> order, added(function.blocks.size()); // The second is by the invoke's block.
  Builder builder(function);
  for (Block *block : function.blocks) {
    order.push_back(block);
    const Block *next = block->last->isInvoke() ? block->last->blocks[0] : nullptr;
    if (next && (edgeCounts[next->id] > 1 || next->first->is(Opcode::Phi)))
      order.push_back(added[block->id] = addBlockAfter(builder, *block->last));
  }
  for (const Block *block : function.blocks)
    for (Instruction &phi : block->phis())
      for (Block *&source : phi.blocks)
        if (Block *between = added[source->id]; between && between->successors()[0] == block)
          source = between;
  function.setBlocks(std::move(order));
}

} // namespace dagwood::ir
