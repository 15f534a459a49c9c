/// \file
/// Makes the labels of address-taken blocks.
#include "BlockAddresses.h"

namespace dagwood::ir {

Value *BlockAddressTable::read(Lexer &lexer, Module &module, GlobalTable &globals) {
  module.requireAllBodies();
  lexer.expect(Keyword::BlockAddress);
  lexer.expect('(');
  Global &function = globals.use(lexer.take(TokenKind::GlobalName, "the name of a function"));
  lexer.expect(',');
  Token block = lexer.take(TokenKind::LocalName, "the name of a block");
  lexer.expect(')');

  Use &use = uses[function.name][block.name(module.arena)];
  if (!use.address) {
    use = {&module.arena.make<BlockAddress>(module.types.pointer), block.location};
    use.address->function = &function;
    use.address->symbol.name = module.arena.copy(fmt::format(".Lblock.address.{}", labelCount++));
    use.address->symbol.isDefinedHere = true;
  }
  return use.address;
}

void BlockAddressTable::finish() {
  for (const auto &[functionName, byBlock] : uses) {
    if (const Function *function = byBlock.begin()->second.address->function->function)
      for (Block *block : function->blocks)
        if (auto use = byBlock.find(block->name); use != byBlock.end()) {
          use->second.address->block = block;
          block->address = &use->second.address->symbol;
        }

    for (const auto &[blockName, use] : byBlock) {
      if (!use.address->block)
        fail(use.location, "@{} has no block %{}", functionName, blockName);
      if (use.address->block->id == 0)
        fail(use.location, "the address of a function's entry block cannot be taken");
    }
  }
}

} // namespace dagwood::ir
