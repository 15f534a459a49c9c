/// \file
/// The second half of the allocation checker: holds allocated code to its expectations.
///
/// Each block is run once, symbolically, which says of every place that the block writes either
/// "it holds this result" or "it holds what that place held on entry". A read of the second kind
/// becomes a claim about the block's entry, which is proved by asking each predecessor. A claim is
/// asked about only once, so the work is in proportion to the live ranges.
#include "../Spill/SpillCode.h"
#include "Expectations.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"

#include <tsl/robin_set.h>

#include <algorithm>

namespace dagwood {
namespace {

using Expectations = AllocationChecker::Expectations;

/// The number of a physical register, or of a frame object after them. The name of a constant is a
/// place too, which always holds that constant.
using Place = std::uint32_t;
constexpr Place Nowhere = UINT32_MAX;

/// What a place holds.
struct Content {
  SymbolicValue value;     ///< Its name means nothing if #onEntry is set.
  Place onEntry = Nowhere; ///< Where the value was when the block began.

  Content cutTo(unsigned bytes) const { return {value.cutTo(bytes), onEntry}; }
};

/// That \p place holds \p value when \p block begins.
struct Claim {
  const MachineBlock *block;
  Place place;
  SymbolicValue value;

  bool operator==(const Claim &other) const {
    return block == other.block && place == other.place && value.name == other.value.name &&
           value.bytes == other.value.bytes;
  }
};

struct ClaimHash {
  std::size_t operator()(const Claim &claim) const {
    return MixingHash()(MixingHash()(pairKey(claim.block->id, claim.place)) ^ claim.value.name);
  }
};

/// An input of an original instruction.
struct Read {
  const MachineBlock *block;
  const MachineInstruction *instruction;
  std::size_t operand;
  Content found;
  SymbolicValue expected;
  bool commutesWithNext = false;
};

class Checker {
public:
  Checker(const MachineFunction &function, Expectations &expectations)
      : function(function), expectations(expectations) {}

  void run() {
    for (const MachineBlock *each : function.blocks) {
      block = each;
      receiveLiveIn();
      for (const MachineInstruction &instruction : *block)
        execute(instruction);
    }
    for (std::size_t index = 0; index < reads.size(); ++index) {
      Read &read = reads[index];
      if (read.commutesWithNext && !(holds(read) && holds(reads[index + 1])))
        std::swap(read.expected, reads[index + 1].expected);
      if (!holds(read))
        failAt(function, *read.block, read.instruction, explain(read));
    }
  }

private:
  std::string explain(const Read &read) const {
    std::string input = read.operand < read.instruction->operands.size()
                            ? fmt::format("operand {}", read.operand)
                            : "an implicit input";
    std::string cause;
    if (failure.onEntry >= Register::PhysicalLimit &&
        failure.onEntry < SymbolicValue::FirstConstant)
      cause =
          fmt::format(" that stores nothing in frame{}", failure.onEntry - Register::PhysicalLimit);
    return fmt::format("after allocation, {} gets {} (on a path through bb{}{})", input,
                       failure.isPartial ? "only part of its value" : "the wrong value",
                       failure.block->id, cause);
  }

  Content contentOf(const MachineBlock &in, Place place) const {
    auto found = contents.find(pairKey(in.id, place));
    return found == contents.end() ? Content{{}, place} : found->second;
  }

  /// The place that an operand names: a register, or an address that starts with it.
  static Place placeOf(const MachineOperand &operand) {
    if (operand.isRegister())
      return operand.reg.number();
    bool isWholeObject = operand.isFrame() && (&operand)[2] == MachineOperand::immediate(0);
    return isWholeObject ? Register::PhysicalLimit + static_cast<Place>(operand.frameIndex())
                         : Nowhere;
  }

  /// Memory outside the frame is read by spill code only if it never changes.
  Content read(const MachineOperand &operand) {
    if (Place place = placeOf(operand); place != Nowhere)
      return contentOf(*block, place);
    return {{expectations.nameConstant(nullptr, {&operand, AddressOperandCount})}};
  }

  void write(Place place, Content content) { contents[pairKey(block->id, place)] = content; }

  /// What an invoke or the unwinder leaves in a register counts as the block's first results.
  void receiveLiveIn() {
    for (std::uint32_t count = 0; Register reg : block->liveIn)
      write(reg.number(), {{expectations.blocks[block->id].firstOther + count++}});
  }

  void execute(const MachineInstruction &instruction) {
    const InstructionInfo &row = *instruction.info;
    std::span<const MachineOperand> operands = instruction.operands;
    const Target &target = function.target;
    const RegisterClass *loaded = classLoadedBy(target, row);
    auto original = expectations.originals.find(&instruction);
    if (original != expectations.originals.end() && !(loaded && isConstant(instruction)))
      return executeOriginal(instruction, original->second);
    for (Register reg : row.clobbers)
      write(reg.number(), {});
    if (loaded)
      write(placeOf(operands[0]), read(operands[1]).cutTo(loaded->type.bytes()));
    else if (const RegisterClass *stored = classStoredBy(target, row))
      write(placeOf(operands[1]), read(operands[0]).cutTo(stored->type.bytes()));
    else if (std::ranges::count(target.registers.classes, &row, &RegisterClassInfo::move) > 0)
      write(placeOf(operands[0]), read(operands[1]));
    else if (isConstant(instruction))
      write(placeOf(operands[0]), {{expectations.nameConstant(target, instruction)}});
    else if (auto found = expectations.storedConstants.find(&row);
             found != expectations.storedConstants.end())
      write(placeOf(operands[1]), {{expectations.nameConstant(found->second, operands.first(1))}});
    else if (&row != target.branches.jump)
      failAt(function, *block, &instruction, "allocation added this, and it is not spill code");
  }

  /// Finds what has become of each operand that \p instruction had before any folding.
  void unfold(const MachineInstruction &instruction, const Expectations::Original &original) {
    const InstructionInfo &row = *original.row;
    const MachineOperand *next = instruction.operands.data(), *address = nullptr;
    auto folded = static_cast<std::size_t>(std::ranges::find(row.memoryForms, instruction.info) -
                                           row.memoryForms.begin());
    if (!instruction.is(row)) {
      if (folded == row.memoryForms.size())
        failAt(function, *block, &instruction, "allocation changed what it does");
      address = &instruction.address().base;
    }
    unfolded.clear();
    for (std::size_t index = 0; index < original.operandCount; ++index) {
      if (next == address)
        next += AddressOperandCount;
      bool isTied =
          index < row.operandCount && row.operands[index].tiedTo == static_cast<int>(folded);
      unfolded.push_back(address && (index == folded || isTied) ? address : next++);
    }
  }

  void executeOriginal(const MachineInstruction &instruction,
                       const Expectations::Original &original) {
    unfold(instruction, original);
    const InstructionInfo &row = *original.row;
    const SymbolicValue *values = expectations.values.data() + original.firstValue;
    const SymbolicValue *implicit = values + original.operandCount;
    auto isResult = [&](std::size_t index) {
      return index < row.defCount || unfolded[index]->isDef();
    };
    for (std::size_t index = 0; index < unfolded.size(); ++index)
      if (!isResult(index) && values[index].name != SymbolicValue::Garbage)
        reads.push_back({block, &instruction,
                         static_cast<std::size_t>(unfolded[index] - instruction.operands.data()),
                         read(*unfolded[index]), values[index],
                         static_cast<int>(index) == row.commutesAt});
    for (Register reg : row.implicitUses)
      reads.push_back(
          {block, &instruction, SIZE_MAX, contentOf(*block, reg.number()), *implicit++});
    for (Register reg : row.clobbers)
      write(reg.number(), {*implicit++});
    for (std::size_t index = 0; index < unfolded.size(); ++index)
      if (isResult(index))
        write(placeOf(*unfolded[index]), {values[index]});
  }

  /// Proves \p read, assuming the claims already made: a claim that leads back to itself round a
  /// loop is true if it is true on the way in.
  bool holds(const Read &read) {
    fresh.clear();
    bool isSound = matches(*read.block, read.found, read.expected);
    for (std::size_t index = 0; isSound && index < fresh.size(); ++index)
      isSound = prove(fresh[index]);
    if (!isSound)
      for (const Claim &claim : fresh)
        claims.erase(claim);
    return isSound;
  }

  /// Whether \p found, somewhere in block \p in, can be \p expected. May add a claim.
  bool matches(const MachineBlock &in, Content found, SymbolicValue expected) {
    if (expected.name == SymbolicValue::Undefined)
      return true;
    failure = {&in, found.value.bytes < expected.bytes};
    if (failure.isPartial)
      return false;
    if (found.onEntry == Nowhere && found.value.name == expected.name)
      return true;
    if (found.onEntry == Nowhere && found.value.name < SymbolicValue::FirstConstant)
      return false;
    if (found.onEntry == Nowhere)
      found.onEntry = found.value.name; // It may yet be a phi whose inputs are all this constant.
    if (Claim claim{&in, found.onEntry, expected}; claims.insert(claim).second)
      fresh.push_back(claim);
    return true;
  }

  bool prove(Claim claim) {
    auto [in, place, value] = claim;
    failure = {in, false};
    if (in == function.blocks.front()) {
      failure.onEntry = place;
      return value.name == nameOnEntry(place);
    }
    Expectations::BlockNames names;
    if (in->id < expectations.blocks.size())
      names = expectations.blocks[in->id];
    if (value.name >= names.firstOther && value.name < names.end)
      return false; // It would be the result from the last time round a loop.
    bool isPhi = value.name >= names.firstPhi && value.name < names.firstOther;
    return std::ranges::all_of(in->predecessors, [&](const MachineBlock *from) {
      return matches(*from, contentOf(*from, claim.place),
                     isPhi ? phiInput(claim.value, from) : claim.value);
    });
  }

  SymbolicValue phiInput(SymbolicValue phi, const MachineBlock *from) const {
    while (from->id >= expectations.blocks.size())
      from = from->predecessors.front();
    return expectations.phiInputs.at(pairKey(phi.name, from->id)).cutTo(phi.bytes);
  }

  std::uint32_t nameOnEntry(Place place) {
    if (place >= SymbolicValue::FirstConstant)
      return place;
    if (place < Register::PhysicalLimit)
      return SymbolicValue::FirstArgument + place;
    return expectations.nameConstant(nullptr,
                                     addressOf(FrameIndex{place - Register::PhysicalLimit}));
  }

  const MachineFunction &function;
  Expectations &expectations;
  const MachineBlock *block = nullptr;
  tsl::robin_map<std::uint64_t, Content, MixingHash> contents; // By block id and place.
  std::vector<const MachineOperand *> unfolded;
  std::vector<Read> reads;
  tsl::robin_set<Claim, ClaimHash> claims;
  std::vector<Claim> fresh; // The claims that the read at hand has added.
  struct {
    const MachineBlock *block = nullptr;
    bool isPartial = false;
    Place onEntry = Nowhere; // Where the trail has led, if it goes back to the function's start.
  } failure;
};

} // namespace

void AllocationChecker::check(const MachineFunction &function) const {
  Checker(function, *expectations).run();
}

} // namespace dagwood
