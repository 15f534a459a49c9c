/// \file
/// What the fragments of the builder's table share.
#pragma once

#include "dagwood/SelectionDAG/Builder.h"

namespace dagwood {

using BuildRows = std::span<const BuildRow>;

/// The row for \p instruction. It fails if there is none.
const BuildRow &rowFor(const MachineFunction &function, const ir::Instruction &instruction);

RuleList builderRules(const Target &);

Value buildBranch(DAGBuilder &builder, const ir::Instruction &branch);
Value buildConditionalBranch(DAGBuilder &builder, const ir::Instruction &branch);
Value buildCall(DAGBuilder &builder, const ir::Instruction &call);
void layOutCall(DAGBuilder &builder, const ir::Instruction &call);
Value buildReturn(DAGBuilder &builder, const ir::Instruction &instruction);
Value buildSymbolAddress(DAGBuilder &builder, const ir::LinkTimeValue &address);
/// The address of a new frame object. It may be aligned more strictly than the stack is.
Value allocateFixed(SelectionDAG &dag, std::uint32_t size, std::uint32_t alignment,
                    std::uint8_t height = 0);

/// Ends the block with an \p exit node, after copying each of \p parts to the register of its
/// place.
void leaveFunction(DAGBuilder &builder, std::span<const ArgumentPart> places, List<Value> parts,
                   Op exit = Op::Return, const Payload &payload = {});

/// The operands of an instruction, or the arguments of a call.
inline std::span<ir::Value *> inputsOf(const ir::Instruction &instruction) {
  return instruction.is(ir::Opcode::Call) ? instruction.arguments() : instruction.operands;
}

inline Value input(DAGBuilder &builder, const ir::Instruction &instruction, unsigned index) {
  return builder.valueOf(inputsOf(instruction)[index]);
}

/// For an instruction that is one node on its first \p Count inputs.
template <Op Operation, unsigned Count>
Value buildAs(DAGBuilder &builder, const ir::Instruction &instruction) {
  std::array<Value, Count> operands;
  for (unsigned index = 0; index < Count; ++index)
    operands[index] = input(builder, instruction, index);
  return builder.dag.get(Operation, builder.typeOf(instruction.type), operands);
}

/// For an instruction whose value is its first input.
inline Value buildIdentity(DAGBuilder &builder, const ir::Instruction &instruction) {
  builder.define(instruction, builder.valuesOf(inputsOf(instruction)[0]));
  return {};
}

inline Value buildNothing(DAGBuilder &, const ir::Instruction &) { return {}; }

} // namespace dagwood
