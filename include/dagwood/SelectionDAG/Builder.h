/// \file
/// Builds the DAG of one block from its IR.
///
/// An IR value becomes one DAG value per scalar or vector in it. Stores and calls are chained one
/// after another; the loads between two of them share a chain, so they are free to move among
/// themselves.
#pragma once

#include "dagwood/IR/Constant.h"
#include "dagwood/SelectionDAG/FunctionInfo.h"
#include "dagwood/SelectionDAG/Parts.h"

namespace dagwood {

class DAGBuilder;
class PassContext;

/// How to build one kind of instruction, or one intrinsic.
struct BuildRow {
  /// Returns the instruction's value if it is one scalar. For an aggregate, it calls define().
  using Build = Value (*)(DAGBuilder &, const ir::Instruction &);
  /// Says whether the row is for this instruction. Rows that are added later are asked first.
  using Applies = bool (*)(const ir::Instruction &);

  constexpr BuildRow(ir::Opcode opcode, Build build, Applies applies = nullptr)
      : opcode(opcode), build(build), applies(applies) {}
  constexpr BuildRow(std::string_view intrinsic, Build build, Applies applies = nullptr)
      : intrinsic(intrinsic), build(build), applies(applies) {}

  ir::Opcode opcode = ir::Opcode::Call;
  std::string_view intrinsic;
  Build build;
  Applies applies; ///< When; null for always.
};

/// Walks a block, and keeps the DAG value of each IR value in it.
class DAGBuilder {
public:
  explicit DAGBuilder(PassContext &context);

  void build(const ir::Block &block);

  /// \name Values
  /// @{

  ValueType typeOf(const ir::Type *type) const { return valueTypeOf(type, location); }
  /// The scalars of \p type.
  static std::vector<ir::Leaf> leavesOf(const ir::Type *type);
  Value valueOf(const ir::Value *value);
  /// The values of all the scalars in \p value. They last as long as the DAG.
  std::span<const Value> valuesOf(const ir::Value *value);
  /// The same, if the block at hand has them already. It adds no node.
  std::span<const Value> knownValuesOf(const ir::Local &local) const {
    return bindings[local.id].block == blockCount ? bindings[local.id].values : std::span<Value>();
  }
  /// Says what \p local stands for.
  void define(const ir::Local &local, List<Value> values);

  /// Says that \p insert stands for its first operand with \p member put in, \p position scalars
  /// from the start.
  void defineChanged(const ir::Instruction &insert, List<Value> member, std::size_t position);
  /// The i1 \p truth as a boolean, which is what a branch or a select tests.
  Value toBoolean(Value truth);
  /// The i1 that the boolean \p condition stands for, or the vector of them that a mask does.
  Value fromBoolean(Value condition);

  /// @}
  /// \name Chains
  /// @{

  /// The chain after every side effect so far, loads included. Pass what follows it to setChain().
  Value chain();
  /// Makes \p last the latest side effect.
  void setChain(Value last) { dag.setRoot(last); }
  /// The chain for the instruction that ends the block: chain(), and every copy to a register.
  Value finalChain();
  /// Makes finalChain() the latest side effect, for what has to come after every copy so far.
  void finishExports();
  /// Loads from \p address, in order with the stores around it.
  Value load(Value address, MemoryAccess access);
  /// Loads a whole value of type \p type.
  std::vector<Value> loadAll(const ir::Type *type, Value address, MemoryAccess access);
  /// Stores a whole value of type \p type.
  void storeAll(const ir::Type *type, List<Value> values, Value address, MemoryAccess access);

  /// @}
  /// \name Arguments and results
  /// @{

  /// Appends the parts in which \p value is passed, extended as \p attributes ask.
  void passValue(const ir::Value &value, const ir::ParameterAttributes &attributes,
                 std::vector<Value> &parts);
  /// Takes the parts of a value of type \p type off the front of \p parts, and defines \p local.
  void receiveValues(const ir::Local &local, const ir::ParameterAttributes &attributes,
                     std::span<Value> &parts);
  /// Copies \p value into the virtual register \p reg by the end of the block.
  void copyOut(Register reg, Value value);
  /// Does that for \p local, if another block reads it.
  void exportIfShared(const ir::Local &local);

  /// @}

  SelectionDAG &dag;
  FunctionInfo &info;
  RuleGate &gate;
  SourceLocation location; ///< Of the instruction at hand.
  CallLayout ownLayout;    ///< How the function itself is called.
  Value resultAddress;     ///< In the entry block, what FunctionInfo::resultAddress will hold.
  CallLayout callLayout;   ///< Storage for the layout of the call at hand.

private:
  struct Binding {
    std::uint32_t block = 0; // Which build() made it: an older one is stale.
    std::span<Value> values;
  };

  void buildArguments();
  void buildInstruction(const ir::Instruction &instruction);
  void exportValues(const ir::Value *value, Register first);
  void exportPhiInputs(const ir::Block &block, std::uint32_t order);
  void importValues(const ir::Local &local);
  Value buildScalarConstant(const ir::Value &constant);
  void appendConstant(const ir::Value &constant, std::vector<Value> &values);

  std::uint32_t blockCount = 0;
  std::vector<Binding> bindings; // By value id.
  std::vector<Value> pendingLoads, exports, parts, scalars;
  std::vector<ir::Leaf> leaves;
};

} // namespace dagwood
