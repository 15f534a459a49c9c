/// \file
/// Writes out a schedule as machine instructions in SSA form.
///
/// Patterns say only which instruction they want. Every copy that a fixed register or a narrow
/// class calls for is added here, from the instruction's row.
#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/IR/Instruction.h"
#include "dagwood/SelectionDAG/Forms.h"
#include "dagwood/SelectionDAG/FunctionInfo.h"
#include "dagwood/SelectionDAG/Lowering.h"
#include "dagwood/SelectionDAG/Scheduler.h"

namespace dagwood {
namespace {

/// A virtual register never changes, so its readers can name it directly.
constexpr Rule ReuseVirtualRegister{"reuse-vreg", "reading a virtual register emits no copy",
                                    23671};

class Emitter {
public:
  Emitter(SelectionDAG &dag, RuleGate &gate)
      : dag(dag), function(dag.function()), gate(gate),
        registers(dag.storage().makeArray<Register *>(dag.nodes().size())) {}

  void emit(Node &node) {
    origin = node.origin;
    registers[node.id()] = dag.storage().makeArray<Register>(node.resultCount()).data();
    switch (node.op()) {
    case Op::Machine:
      return emitMachineNode(node);
    case Op::CopyToReg:
      return emitCopyTo(node.reg(), node.operand(1));
    case Op::CopyFromReg:
      return emitCopyFrom(node);
    case Op::Undef:
      registerOf(node) = function.createRegister(dag.lowering().classFor(node.type()));
      append(function.create(generic::UNDEF, {MachineOperand::def(registerOf(node))}, origin));
      return;
    case Op::StackPointer:
      registerOf(node) = dag.target().registers.stackPointer;
      return;
    default:
      return;
    }
  }

private:
  const RegisterClass &classOf(const OperandInfo &operand) const {
    return function.target.registers.actual(*operand.registerClass);
  }

  Register &registerOf(Value value) { return registers[value->id()][value.result()]; }
  MachineInstruction &append(MachineInstruction &instruction) {
    return dag.block().append(instruction);
  }
  Register copy(Register to, Register from) {
    append(function.createCopy(to, from, origin));
    return to;
  }

  /// Whether \p node is as cheap to repeat as to copy, and can write \p reg itself.
  bool canRepeatInto(const Node &node, Register reg) const {
    if (!node.is(Op::Machine) || node.operandCount() > 0 ||
        !node.row().has(Trait::Rematerializable))
      return false;
    RegisterSet allowed = classOf(node.row().operands[0]).members;
    return reg.isPhysical() ? allowed.contains(reg)
                            : allowed.includes(function.classOf(reg).members);
  }

  bool isRepeatedForEachUser(const Node &node) const {
    for (const Use &use : node.uses())
      if (!use.user->is(Op::CopyToReg) || !canRepeatInto(node, use.user->reg()))
        return false;
    return true;
  }

  void emitCopyTo(Register reg, Value value) {
    if (registerOf(value) == reg)
      return;
    if (!canRepeatInto(value.node(), reg)) {
      copy(reg, registerOf(value));
      return;
    }
    std::span<const MachineOperand> inputs = value->machine().inputs;
    operandCount = 0;
    operands = function.createOperands(1 + inputs.size());
    add(MachineOperand::def(reg));
    for (const MachineOperand &input : inputs)
      add(input);
    append(function.create(value->row(), {}, origin)).operands = operands;
  }

  void emitCopyFrom(Node &node) {
    if (node.reg().isVirtual() && gate.fire(ReuseVirtualRegister))
      registerOf(node) = node.reg();
    else if (node.useCount(0) > 0)
      registerOf(node) =
          copy(destinationFor(node, dag.lowering().classFor(node.type())), node.reg());
  }

  /// The register for \p value: the one through which it leaves the block, or else a new one.
  Register destinationFor(Value value, const RegisterClass &wanted) {
    for (const Use &use : value->uses())
      if (use.value == value && use.user->is(Op::CopyToReg) && use.user->reg().isVirtual() &&
          &function.classOf(use.user->reg()) == &wanted)
        return use.user->reg();
    return function.createRegister(wanted);
  }

  /// \p reg, or a copy of it if an operand described by \p wanted cannot take it.
  Register constrain(Register reg, const OperandInfo &wanted) {
    if (wanted.fixed)
      return copy(wanted.fixed, reg);
    if (reg.isPhysical() || classOf(wanted).members.includes(function.classOf(reg).members))
      return reg;
    return copy(function.createRegister(classOf(wanted)), reg);
  }

  void add(MachineOperand operand) { operands[operandCount++] = operand; }

  void addDefinitions(Node &node) {
    for (unsigned index = 0; index < node.row().defCount; ++index) {
      const OperandInfo &wanted = node.row().operands[index];
      Value value = node.result(index);
      if (!wanted.fixed || !value.isUnused())
        registerOf(value) = destinationFor(value, classOf(wanted));
      add(MachineOperand::def(wanted.fixed ? wanted.fixed : registerOf(value)));
    }
  }

  void addInputs(const Node &node) {
    const Use *next = node.operands().data();
    for (MachineOperand input : node.machine().inputs) {
      if (input.isUse() && !input.reg) {
        next += next->value.type() == Chain ? 1 : 0;
        input.reg = constrain(registerOf(next++->value), node.row().operands[operandCount]);
      }
      add(input);
    }
  }

  /// Visits the argument and result registers of a call or a return: those of the glued copies.
  template <class Visit>
  static void forEachPassedRegister(const Node &node, Visit visit) {
    if (!node.row().has(Trait::Call) && !node.row().has(Trait::Return))
      return;
    for (Value glue = node.glueOperand(); glue; glue = glue->glueOperand())
      if (glue->is(Op::CopyToReg))
        visit(MachineOperand::use(glue->reg()));
    for (const Node *user = node.gluedUser(); user; user = user->gluedUser())
      if (user->is(Op::CopyFromReg))
        visit(MachineOperand::def(user->reg()));
  }

  void emitMachineNode(Node &node) {
    if (isRepeatedForEachUser(node))
      return;
    const InstructionInfo &row = node.row();
    std::size_t count = row.defCount + node.machine().inputs.size();
    forEachPassedRegister(node, [&](MachineOperand) { ++count; });
    operandCount = 0;
    operands = function.createOperands(count);
    addDefinitions(node);
    addInputs(node);
    forEachPassedRegister(node, [&](MachineOperand operand) { add(operand); });

    MachineInstruction &instruction = append(function.create(row, {}, origin));
    instruction.operands = operands;
    instruction.isVolatile = node.machine().isVolatile;
    instruction.isInvariant = node.machine().isInvariant;
    if (row.has(Trait::Call) && origin && origin->is(ir::Opcode::Call)) {
      instruction.returnsTwice = origin->signature->returnsTwice;
      dag.block().makesColdCall |= origin->signature->isCold;
    }
    for (unsigned index = 0; index < row.defCount; ++index)
      if (row.operands[index].fixed && registerOf(node.result(index)))
        copy(registerOf(node.result(index)), row.operands[index].fixed);
  }

  SelectionDAG &dag;
  MachineFunction &function;
  RuleGate &gate;
  std::span<Register *> registers; // By node id, then by result.
  const ir::Instruction *origin = nullptr;
  std::span<MachineOperand> operands; // Of the instruction being put together.
  std::size_t operandCount = 0;
};

void emitInstructions(SelectionDAG &dag, const Scheduler &scheduler, RuleGate &gate) {
  Emitter emitter(dag, gate);
  for (Node *node : scheduler.order())
    emitter.emit(*node);
}

void printBlock(std::string &out, const SelectionDAG &dag) {
  dumpBlock(out, dag.function(), dag.block());
}

void linkBlocks(FunctionInfo &info) { info.finish(); }

} // namespace

const Form EmittedBlock{Form::Scope::Block, prints<printBlock>};

extern const Pass EmitPass{"emit", EmittedBlock, runs<emitInstructions>, {&ReuseVirtualRegister}};
extern const Pass LinkBlocksPass{"link-blocks", MachineSSA, runs<linkBlocks>};

} // namespace dagwood
