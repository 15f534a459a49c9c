/// \file
/// Reads `extractelement`, `insertelement` and `shufflevector`.
#include "BodyReader.h"

namespace dagwood::ir {
namespace {

const Type *vectorOperand(BodyReader &body, const Instruction &instruction, unsigned index) {
  const Type *type = body.operands[index]->type;
  if (!type->isVector())
    fail(instruction.location, "'{}' needs a vector, not '{}'", spelling(instruction.opcode),
         toString(type));
  return type;
}

} // namespace

void readExtractElement(BodyReader &body, Instruction &extract) {
  body.addTypedOperands(2);
  extract.type = vectorOperand(body, extract, 0)->element;
}

void readInsertElement(BodyReader &body, Instruction &insert) {
  body.addTypedOperands(3);
  insert.type = vectorOperand(body, insert, 0);
}

void readShuffle(BodyReader &body, Instruction &shuffle) {
  body.addTypedOperands(3);
  const Type *element = vectorOperand(body, shuffle, 0)->element;
  shuffle.type = body.types.vector(element, vectorOperand(body, shuffle, 2)->count);
}

} // namespace dagwood::ir
