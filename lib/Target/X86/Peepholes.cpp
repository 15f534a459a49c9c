/// \file
/// Shorter ways to say the same, once registers are allocated.
///
/// Most of them leave different flags behind. So a block is walked backwards, with the set of flags
/// that something further on still reads.

#include "Peepholes.h"

#include "dagwood/Support/Bits.h"

namespace dagwood::x86 {
namespace {

using Operand = MachineOperand;

constexpr Rule ZeroByXor = {"x86-zero-by-xor", "mov $0, r -> xor r, r"};
constexpr Rule Increment = {"x86-increment", "add $1 or $-1 -> inc or dec"};
constexpr Rule ThreeAddress = {"x86-three-address", "mov, and then add or shl -> lea"};
constexpr Rule LeaInPlace = {"x86-lea-in-place", "a lea that adds one term to its result -> add"};
constexpr Rule TestByte = {"x86-test-byte", "a test whose mask lies in one byte tests that byte"};
constexpr Rule ShiftByOne = {"x86-double", "shl $1, r -> add r, r"};

constexpr ByWidth<Unary> INC("incb", "incw", "incl", "incq");
constexpr ByWidth<Unary> DEC("decb", "decw", "decl", "decq");
constexpr auto CLEAR = settingFlags({"xorl", "{0}, {0}", {def(GR32)}});

/// The type that \p row works on, if its first operand is an integer register.
ValueType widthOf(const Row &row) {
  return row.operands[0].registerClass ? row.operands[0].registerClass->type : ValueType();
}

class Shortener {
public:
  Shortener(MachineFunction &function, MachineBlock &block, RuleGate &gate)
      : function(function), block(block), gate(gate) {}

  void run() {
    for (MachineInstruction *at = block.last(); at; at = at->previous) {
      shorten(*at);
      if (writesFlags(*at))
        liveFlags = 0;
      if (readsFlags(*at)) {
        const Operand *condition = conditionOf(*at);
        liveFlags |= condition ? flagsAsked(condition->code<Cc>()) : unsigned{AllFlags};
      }
    }
  }

private:
  void shorten(MachineInstruction &instruction) {
    if (instruction.is(LEA[widthOf(*instruction.info)]))
      addInPlace(instruction);
    if (!writesFlags(instruction))
      return clearByXor(instruction);
    joinWithMove(instruction);
    stepByOne(instruction);
    testOneByte(instruction);
    doubleByAdding(instruction);
    shortenMask(instruction, gate);
  }

  void become(MachineInstruction &instruction, const Row &row,
              std::initializer_list<Operand> operands) {
    instruction.info = &row;
    instruction.operands = function.arena.copy(std::span(operands.begin(), operands.size()));
  }

  void clearByXor(MachineInstruction &move) {
    if (liveFlags == 0 && move.is(MOV[widthOf(*move.info)].ri) &&
        move.operands[1] == Operand::immediate(0) && gate.fire(ZeroByXor))
      become(move, CLEAR, {move.operands[0]});
  }

  void addInPlace(MachineInstruction &lea) {
    Operand result = lea.operands[0];
    Operand self = Operand::use(result.reg);
    Operand base = lea.operands[1];
    Operand index = lea.operands[2];
    Operand displacement = lea.operands[3];
    if (index == self)
      std::swap(base, index);
    bool addsRegister = index.isUse() && index.scale == 1 && displacement == Operand::immediate(0);
    if (liveFlags == 0 && base == self && (addsRegister || index.isNone()) && gate.fire(LeaInPlace))
      become(lea, addsRegister ? ADD[widthOf(*lea.info)].rr : ADD[widthOf(*lea.info)].ri,
             {result, self, addsRegister ? index : displacement});
  }

  /// `lea` computes all 32 bits, which does no harm to a narrower value.
  void joinWithMove(MachineInstruction &operation) {
    MachineInstruction *move = operation.previous;
    if (liveFlags != 0 || !move || !move->is(MOV[widthOf(*move->info)].rr) ||
        operation.info->defCount != 1 || move->operands[0] != operation.operands[0])
      return;
    ValueType type = widthOf(*operation.info);
    Operand source = move->operands[1];
    Operand last = operation.operands.back();
    Operand base = source;
    Operand index = Operand::none();
    Operand displacement = Operand::immediate(0);
    if (type.bits() > std::max(widthOf(*move->info).bits(), 32U)) // It has cleared the rest.
      return;
    if (operation.is(ADD[type].ri)) {
      displacement = last;
    } else if (operation.is(ADD[type].rr)) {
      index = last.reg == operation.operands[0].reg ? source : last;
    } else if (operation.is(SHL[type].ri) && last.value() >= 1 && last.value() <= 3) {
      base = last.value() == 1 ? source : Operand::none();
      index = Operand::use(source.reg, last.value() == 1 ? 1 : 1 << last.value());
    } else {
      return;
    }
    if ((index.isUse() && index.reg == ESP) || !gate.fire(ThreeAddress))
      return;
    become(operation, LEA[type], {operation.operands[0], base, index, displacement});
    block.remove(*move);
  }

  /// `inc` and `dec` set every flag but the carry.
  void stepByOne(MachineInstruction &add) {
    for (ValueType type : {I32, I64, I8, I16}) {
      bool isInMemory = add.is(ADD[type].mi);
      if (!isInMemory && !add.is(ADD[type].ri))
        continue;
      Operand step = add.operands[isInMemory ? 0 : 2];
      if (!step.isImmediate() || (step.value() != 1 && step.value() != -1) ||
          (liveFlags & CarryFlag) || !gate.fire(Increment))
        return;
      const Unary &family = (step.value() == 1 ? INC : DEC)[type];
      add.info = isInMemory ? &family.m : &family.r;
      add.operands = isInMemory ? add.operands.last(AddressOperandCount) : add.operands.first(2);
      return;
    }
  }

  void testOneByte(MachineInstruction &test) {
    bool isInMemory = test.is(TEST.i32.mi) || test.is(TEST.i16.mi) || test.is(TEST.i64.mi);
    if (!isInMemory && !test.is(TEST.i32.ri) && !test.is(TEST.i16.ri) && !test.is(TEST.i64.ri))
      return;
    Operand &mask = test.operands[isInMemory ? 0 : 1];
    bool isQuad = test.is(TEST.i64.mi) || test.is(TEST.i64.ri);
    std::uint64_t bits = mask.value() & lowBits(isQuad ? 64 : 32);
    if (!mask.isImmediate() || bits == 0 || (liveFlags & ~ZeroFlag) || test.isVolatile)
      return;
    // The sign of a 16-bit mask is extended, so its byte is never one past the operand.
    int byte = isInMemory ? std::countr_zero(bits) / 8 : 0;
    if (bits >> byte * 8 > 0xFF ||
        (!isInMemory &&
         !function.target.registers.actual(GR8).members.contains(test.operands[0].reg)) ||
        !gate.fire(TestByte))
      return;
    mask.setValue(static_cast<std::int64_t>(bits >> byte * 8));
    test.info = isInMemory ? &TEST.i8.mi : &TEST.i8.ri;
    if (isInMemory) {
      Operand &displacement = test.address().displacement;
      displacement.setValue(signExtend(displacement.value() + byte, 32));
    }
  }

  void doubleByAdding(MachineInstruction &shift) {
    ValueType type = widthOf(*shift.info);
    if (shift.is(SHL[type].ri) && shift.operands[2].value() == 1 && gate.fire(ShiftByOne)) {
      shift.info = &ADD[type].rr;
      shift.operands[2] = shift.operands[1];
    }
  }

  MachineFunction &function;
  MachineBlock &block;
  RuleGate &gate;
  unsigned liveFlags = 0; ///< After the instruction at hand.
};

void runPeepholes(MachineFunction &function, RuleGate &gate) {
  for (MachineBlock *block : function.blocks) {
    dropZeroExtensions(*block, gate);
    reuseFlags(function, *block, gate);
    Shortener(function, *block, gate).run();
  }
}

} // namespace

void addPeepholes(Target &target) {
  target.peepholes = {runPeepholes,
                      {&RepeatedComparison, &ReuseResultFlags, &RetestedBoolean, &ZeroByXor,
                       &Increment, &ThreeAddress, &LeaInPlace, &TestByte, &ShiftByOne,
                       &NeedlessExtension, &ShortMask}};
  target.takeOverFlags = reuseResultFlags;
}

} // namespace dagwood::x86
