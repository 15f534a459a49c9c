/// \file
/// The passes from machine SSA to physical registers, and what they hand to one another.
///
/// The allocator decides and the spiller writes. Linear scan gives each virtual register a physical
/// one or spills it. An instruction that mentions a spilled register gets a stand-in: a new
/// register that lives for that instruction alone. Only a spiller inserts loads and stores.
#pragma once

#include "dagwood/CodeGen/Machine/Forms.h"
#include "dagwood/CodeGen/RegAlloc/LiveIntervals.h"

namespace dagwood {

/// What saving and restoring a callee-saved register costs, for each call of the function.
inline constexpr float SavingCost = 2;

/// One step that the allocator or a spiller took.
struct AllocationEvent {
  /// What happened to #value.
  enum class Kind : std::uint8_t {
    Join,          ///< The coalescer merged it into #other.
    Split,         ///< A part of it became the new register #other.
    Assign,        ///< It was given physical register #other.
    Evict,         ///< It lost its register to #other.
    Spill,         ///< It will live in memory.
    Reload,        ///< It was loaded into #other.
    Store,         ///< It was stored from #other.
    Reuse,         ///< It was read from #other, which still held it.
    CopyReload,    ///< It was copied into #other from a register that still held it.
    UndoReuse,     ///< Register #other was needed after all, so it could not be read from there.
    Fold,          ///< The instruction works on it in memory.
    Rematerialize, ///< It was computed again, into #other.
    DropStore,     ///< Its store was removed, since nothing reads it.
  };

  Kind kind;
  Register value; ///< The virtual register that it happened to.
  Register other = {};
  std::uint32_t number = 0; ///< Of the instruction where it happened; 0 for a whole interval.
  /// The instruction that a spiller wrote for it, or else the one that it served.
  const MachineInstruction *instruction = nullptr;
};

struct Allocation;
class Occupancy;

/// Rewrites to physical registers, with a load before each use of a spilled value and a store
/// after each definition. No copy or other generic instruction is left.
void runSimpleSpiller(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Listens to allocation, in order to draw it.
class AllocationObserver {
public:
  virtual ~AllocationObserver() = default;
  /// Linear scan is about to start. The numbers in later events are those of these intervals.
  virtual void willScan(const MachineFunction &, const Allocation &) = 0;
  /// A step has been taken. The intervals of the registers that it names can be read now.
  virtual void decided(const AllocationEvent &) = 0;
};

/// What has been decided about one virtual register.
struct Placement {
  Register physical = {};  ///< Its register. None if it is spilled, or until the scan reaches it.
  Register standsFor = {}; ///< For a stand-in, the spilled register.
  bool isSpilled = false;
  std::optional<FrameIndex> slot = {}; ///< Where in memory, once that is chosen.
  /// If its value never changes, an instruction that computes it from nothing. It needs no slot.
  const MachineInstruction *recipe = nullptr;
};

/// The state that the passes share. Use one for function after function: it keeps its storage.
struct Allocation {
  LiveIntervals intervals;                ///< Good until the spiller has run.
  std::vector<Placement> placements;      ///< By register index.
  std::vector<float> weights;             ///< What the scan compared, by register index.
  std::shared_ptr<Occupancy> occupancy;   ///< Who has each physical register, after the scan.
  AllocationObserver *observer = nullptr; ///< Who is listening, if anyone.

  void (*spiller)(MachineFunction &, Allocation &, RuleGate &) = runSimpleSpiller;
  /// Says whether the spiller promises to let an instruction reach a spilled register with no
  /// stand-in. Null for a spiller that never does.
  bool (*worksInMemory)(const MachineFunction &, Allocation &, const MachineInstruction &,
                        Register spilled, RuleGate &) = nullptr;

  /// What has been decided about virtual register \p reg.
  Placement &operator[](Register reg) { return placements[reg.index()]; }
  /// What has been decided about virtual register \p reg.
  const Placement &operator[](Register reg) const { return placements[reg.index()]; }
  /// Where \p reg is, whether it is virtual or physical; none if it has no register.
  Register physicalOf(Register reg) const { return reg.isVirtual() ? (*this)[reg].physical : reg; }
  void report(const AllocationEvent &event) const {
    if (observer)
      observer->decided(event);
  }
};

/// Replaces phis with copies on the edges that lead to them, splitting the critical ones.
void removePhis(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Makes each tied input the same register as its result, by copying it there first.
void tieOperands(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Finds the live intervals, and forgets all decisions.
void computeIntervals(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Gives every virtual register a physical one or spills it, and creates the stand-ins.
void runLinearScan(MachineFunction &function, Allocation &allocation, RuleGate &gate);

/// Machine code with its live intervals, and what has been decided about them.
extern const Form WithIntervals;

/// Appends the code of \p function with its slots, and every interval with its placement.
void dumpAllocation(std::string &out, const MachineFunction &function,
                    const Allocation &allocation);

/// Sends \p reg to memory, and creates the stand-ins that it needs, which have no physical
/// registers yet. They are the function's last registers: returns the index of the first.
unsigned spillRegister(MachineFunction &function, Allocation &allocation, Register reg,
                       RuleGate &gate);

/// Whether \p instruction gives the same one result wherever it runs, and changes nothing else.
bool isConstant(const MachineInstruction &instruction);

/// Puts \p to in place of \p from in the operands of \p instruction.
void renameRegister(MachineInstruction &instruction, Register from, Register to);

/// A new instruction, in no block yet, that computes into \p reg what \p constant computes.
MachineInstruction &recompute(MachineFunction &function, const MachineInstruction &constant,
                              Register reg);

} // namespace dagwood
