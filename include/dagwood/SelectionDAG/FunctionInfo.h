/// \file
/// What the DAGs of one function know of each other.
///
/// A DAG covers one block. A value that another block needs leaves through virtual registers, one
/// per legal part, and phis become machine phis of those registers once every block is done.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/IR/Function.h"

namespace dagwood {

/// One incoming value of one phi.
struct PhiInput {
  const ir::Instruction *phi; ///< Where it goes.
  const ir::Value *value;
  Register reg; ///< The first register that holds it. The builder fills this in.
};

/// A register that may hold a variable argument, which a `musttail` call has to pass on.
struct UnnamedArgument {
  ArgumentPart place;
  Register copy; ///< Where it is kept meanwhile.
};

/// The registers, frame objects and machine blocks that stand for a function's IR.
class FunctionInfo {
public:
  /// Gives \p function its blocks, the frame objects of its fixed `alloca`s, and registers for the
  /// values that cross blocks.
  void start(MachineFunction &function);
  /// Adds the phis and the edges, once every block has its instructions.
  void finish();

  bool hasFunction() const { return machine != nullptr; }
  MachineFunction &function() const { return *machine; }
  MachineBlock &blockFor(const ir::Block &block) const { return *machine->blocks[block.id]; }
  /// The first of the registers through which \p value crosses blocks, or none if it does not.
  Register registerOf(const ir::Local &value) const { return homes[value.id].reg; }
  /// The frame object that \p value is the address of, if it is one.
  std::optional<FrameIndex> frameObjectOf(const ir::Local &value) const {
    return homes[value.id].object;
  }
  /// Says that \p value is the address of \p object.
  void setFrameObject(const ir::Local &value, FrameIndex object) {
    homes[value.id].object = object;
  }
  /// Whether no instruction after \p user, in the function's text, reads \p value. Phis aside.
  bool isLastUse(const ir::Local &value, const ir::Instruction &user) const {
    return homes[value.id].lastUser == &user;
  }
  /// What phis receive when control comes from \p block.
  std::span<PhiInput *const> phiInputsFrom(const ir::Block &block) const {
    return std::span(inputsByBlock)
        .subspan(firstInput[block.id], firstInput[block.id + 1] - firstInput[block.id]);
  }
  /// Creates consecutive registers for the value of \p instruction, or for one of its type.
  Register createRegisters(const ir::Type *type, SourceLocation where);

  bool hasFreeze = false;     ///< So any value may have to be the same each time that it is read.
  bool freezesVector = false; ///< The same for any lane of a vector.
  Register resultAddress;     ///< Holds the pointer through which the function returns, if any.
  std::vector<UnnamedArgument> unnamedArguments;

private:
  struct Home {
    Register reg;
    std::optional<FrameIndex> object;
    const ir::Instruction *lastUser = nullptr;
  };

  void allocateFixedObjects();
  void share(const ir::Value &value, const ir::Instruction &user);
  void sortPhiInputs();
  void createPhis(MachineBlock &block, const ir::Instruction &phi,
                  std::span<const PhiInput> inputs);

  MachineFunction *machine = nullptr;
  std::vector<Home> homes;         // By value id.
  std::vector<PhiInput> phiInputs; // In the order of the function's text.
  std::vector<PhiInput *> inputsByBlock;
  std::vector<std::uint32_t> firstInput; // Into inputsByBlock, by block id.
  std::vector<ir::Leaf> leaves;
};

/// The size of \p alloca, if it is in the entry block and its count is a constant.
std::optional<std::uint32_t> fixedSizeOf(const ir::Instruction &alloca);

} // namespace dagwood
