/// \file
/// The nodes for an `asm` statement: one instruction with a row of its own, glued between copies.
///
/// Every statement is taken to be volatile and to touch any memory, so none is moved or deleted.
#include "Statement.h"

#include "../Build/Rows.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood {
namespace {

using Kind = AsmPlace::Kind;

/// \p value as the kind of number, integer or float, that a register holds.
Value reinterpret(SelectionDAG &dag, Value value, bool asFloat) {
  if (value.type().isFloat() == asFloat || value.type().isVector())
    return value;
  ValueType type(asFloat ? ValueType::Kind::Float : ValueType::Kind::Integer, value.bits());
  return dag.get(Op::Bitcast, type, {value});
}

class StatementBuilder {
public:
  StatementBuilder(DAGBuilder &builder, AsmStatement &statement)
      : builder(builder), dag(builder.dag), statement(statement),
        addresses(statement.operands.size()) {}

  void run() {
    for (AsmOperand &operand : statement.operands)
      prepare(operand);

    Value glue;
    auto follow = [&](Node &node) -> Node & {
      builder.setChain(node.resultOfType(Chain));
      glue = node.resultOfType(Glue);
      return node;
    };
    for (auto [reg, value] : inputs)
      follow(dag.copyToReg(builder.chain(), reg, value, glue));
    follow(dag.machine(makeRow(), {}, {.chain = builder.chain(), .glue = glue, .givesGlue = true}));

    std::vector<Value> outputs;
    for (const AsmOperand &operand : statement.operands)
      if (operand.isOutput && operand.kind == Kind::Register)
        for (Register reg : operand.registers)
          outputs.push_back(follow(dag.copyFromReg(dag.root(), reg, registerType(operand), glue)));
    deliver(outputs);
  }

private:
  Value &addressOf(const AsmOperand &operand) {
    return addresses[&operand - statement.operands.data()];
  }

  ValueType registerType(const AsmOperand &operand) const {
    if (operand.type && operand.type->isVector())
      return builder.typeOf(operand.type);
    return !operand.isInFloatRegisters ? statement.target.wordType()
           : operand.bits == 32        ? F32
                                       : F64;
  }

  std::vector<Value> inputValues(const AsmOperand &input) {
    if (input.isIndirect)
      return builder.loadAll(input.type, addressOf(input), {});
    std::span<const Value> values = builder.valuesOf(input.argument);
    return {values.begin(), values.end()};
  }

  /// Makes room for \p operand, a value that the template wants in memory.
  FrameIndex addSlot(AsmOperand &operand) {
    FrameIndex slot =
        dag.function().frame.add({.size = static_cast<std::uint32_t>(operand.type->size),
                                  .alignment = operand.type->preferredAlignment});
    if (operand.registerCount == 0)
      operand.frame = slot;
    return slot;
  }

  /// Puts an input in its memory, and notes what must be in which register.
  void prepare(AsmOperand &operand) {
    const AsmOperand &place = operand.tiedTo ? *operand.tiedTo : operand;
    if (operand.isIndirect)
      addressOf(operand) = builder.valueOf(operand.argument);
    else if (!operand.tiedTo && operand.kind == Kind::Memory)
      addressOf(operand) = dag.frameAddress(addSlot(operand));
    if (operand.frame)
      dag.function().frame[*operand.frame].isInAssembly = true;

    if (place.kind == Kind::Memory) {
      if (!operand.isOutput &&
          addressOf(place) != (operand.isIndirect ? addressOf(operand) : Value()))
        builder.storeAll(operand.type, inputValues(operand), addressOf(place), {});
      if (!operand.registers.empty())
        pass(operand.registers[0],
             operand.base ? builder.valueOf(operand.base) : addressOf(operand));
    } else if (place.kind == Kind::Register && !operand.isOutput) {
      std::vector<Value> parts;
      for (Value value : inputValues(operand))
        splitArgument(dag, reinterpret(dag, value, place.isInFloatRegisters), Op::ZeroExtend,
                      parts);
      for (std::size_t index = 0; index < parts.size(); ++index)
        pass(place.registers[index], parts[index]);
    }
  }

  void pass(Register reg, Value value) {
    if (!passed.contains(reg))
      inputs.emplace_back(reg, value);
    passed.insert(reg);
  }

  /// Takes the values of the outputs from \p parts or from memory, to where the IR wants them.
  void deliver(std::span<Value> parts) {
    std::vector<Value> results;
    for (const AsmOperand &operand : statement.operands) {
      if (!operand.isOutput || (operand.kind == Kind::Memory && operand.isIndirect))
        continue;
      std::vector<Value> values = operand.kind == Kind::Memory
                                      ? builder.loadAll(operand.type, addressOf(operand), {})
                                      : receive(operand, parts);
      if (operand.isIndirect)
        builder.storeAll(operand.type, values, addressOf(operand), {});
      else
        results.insert(results.end(), values.begin(), values.end());
    }
    if (!statement.labels.empty()) {
      builder.define(*statement.call.next, {results.back()});
      results.pop_back();
    }
    builder.define(statement.call, results);
  }

  std::vector<Value> receive(const AsmOperand &output, std::span<Value> &parts) {
    std::vector<Value> values;
    for (const ir::Leaf &leaf : DAGBuilder::leavesOf(output.type)) {
      ValueType type = builder.typeOf(leaf.type);
      Value held = joinArgument(
          dag, parts, output.isInFloatRegisters ? registerType(output) : type.asInteger());
      values.push_back(reinterpret(dag, held, type.isFloat()));
    }
    return values;
  }

  const InstructionInfo &makeRow() {
    std::string syntax = '\n' + assemblyOf(statement) + "# end of inline assembly";
    Arena &arena = dag.function().arena;
    return arena.make<InstructionInfo>(
        InstructionInfo("# inline assembly", arena.copy(std::string_view(syntax)), {})
            .with(Trait::Call)
            .with(Trait::SideEffects)
            .clobbering(statement.clobbers | statement.dialect.alwaysClobbered));
  }

  DAGBuilder &builder;
  SelectionDAG &dag;
  AsmStatement &statement;
  std::vector<Value> addresses; // By operand.
  std::vector<std::pair<Register, Value>> inputs;
  RegisterSet passed;
};

Value buildInlineAsm(DAGBuilder &builder, const ir::Instruction &call) {
  MachineFunction &function = builder.dag.function();
  const AsmDialect *dialect = hooksIn(builder.dag.lowering()).asmDialect;
  if (!dialect)
    fail(call.location, "{} has no inline assembly", function.target.name);
  AsmStatement statement{call, function.target, *dialect, builder.info};
  readConstraints(statement);
  // Templates use `${:uid}` as a local label, so it is a number: where the input has the statement.
  readTemplate(statement, std::to_string(call.location.offset));
  bindLabels(statement, function);
  placeOperands(statement);
  StatementBuilder(builder, statement).run();

  Register link = statement.dialect.returnAddress;
  function.frame.makesCalls |= call.callee()->cast<ir::InlineAsm>().alignsStack ||
                               (link && statement.clobbers.contains(link));
  return {};
}

bool callsAssembly(const ir::Instruction &call) { return call.callee()->is<ir::InlineAsm>(); }

/// The `asm goto` just before has said which label it went to.
Value buildLabel(DAGBuilder &builder, const ir::Instruction &call) {
  const ir::Instruction *statement = call.previous;
  if (!statement || !statement->is(ir::Opcode::Call) || !callsAssembly(*statement))
    fail(call.location, "'llvm.asm.label' must come directly after inline assembly");
  return ir::isZero(*call.arguments()[0]) ? builder.dag.constant(Int, 0) : Value();
}

constexpr BuildRow Rows[] = {{ir::Opcode::Call, buildInlineAsm, callsAssembly},
                             {"asm.label", buildLabel}};

} // namespace

BuildRows inlineAsmRows() { return Rows; }

} // namespace dagwood
