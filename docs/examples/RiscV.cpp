/// \file
/// About the least that a target can be: 64-bit RISC-V, for programs with no floating point.
///
/// docs/extending.md walks through it. It is not one of the compiler's targets, and only the unit
/// tests build it. It aims to be short, so it folds no constant into an instruction.
#include "dagwood/CodeGen/Emit/AsmPrinter.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/SelectionDAG/Calls.h"
#include "dagwood/Target/Shared/Patterns.h"

namespace dagwood::riscv {

Target makeTarget();

constexpr std::string_view Architectures[] = {"riscv64"};
extern const Platform Linux = {.name = "riscv64",
                               .triple = "riscv64-linux-gnu",
                               .dataLayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
                               .architectures = Architectures,
                               .wordBits = 64,
                               .makeTarget = makeTarget};

namespace {

// Registers. An i32 is the low half of one, whose high half may hold anything.

constexpr Register x(unsigned number) { return Register::physical(number); }
constexpr Register RA = x(1), SP = x(2), Scratch = x(5), FP = x(8);
constexpr std::string_view Names[] = {"zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1",
                                      "a0",   "a1", "a2", "a3", "a4", "a5", "a6", "a7", "s2", "s3"};
constexpr Register Order[] = {x(10), x(11), x(12), x(13), x(14), x(15),
                              x(16), x(17), x(9),  x(18), x(19), FP};
constexpr std::span<const Register> Arguments = std::span(Order).first(8);
constexpr RegisterClass X(0, "x", I64, Order), W(1, "w", I32, Order);

// Instructions.

using Row = InstructionInfo;
using Operand = MachineOperand;

enum class Test : std::uint8_t { Zero, NotZero };
constexpr Test inverse(Test test) { return test == Test::Zero ? Test::NotZero : Test::Zero; }

constexpr Row binary(std::string_view name, std::string_view syntax = "{0}, {1}, {2}") {
  return {name, syntax, {def(X), use(X), use(X)}};
}
constexpr Row load(std::string_view name, const RegisterClass &in = X) {
  return Row(name, "{0}, {1}", {def(in), addressField(X)}).with(Trait::Loads);
}
constexpr Row store(std::string_view name, const RegisterClass &in = X) {
  return Row(name, "{0}, {1}", {use(in), addressField(X)}).with(Trait::Stores);
}

constexpr Row MV("mv", "{0}, {1}", {def(X), use(X)});
constexpr Row LI("li", "{0}, {1}", {def(X), immediateField()});
constexpr Row LLA("lla", "{0}, {1}", {def(X), immediateField()});
constexpr Row ADDRESS("addi", "{0}, {1:a}", {def(X), addressField(X)});
constexpr Row SLLI("slli", "{0}, {1}, {2}", {def(X), use(X), immediateField()});
constexpr Row SRLI("srli", "{0}, {1}, {2}", {def(X), use(X), immediateField()});
constexpr Row SRAI("srai", "{0}, {1}, {2}", {def(X), use(X), immediateField()});
constexpr Row ADD = binary("add"), SUB = binary("sub"), MUL = binary("mul"), AND = binary("and"),
              OR = binary("or"), XOR = binary("xor"), SLL = binary("sll"), SRL = binary("srl"),
              SRA = binary("sra"), DIV = binary("div"), DIVU = binary("divu"), SLT = binary("slt"),
              SLTU = binary("sltu"), SNE = binary("xor", "{0}, {1}, {2}\nsnez\t{0}, {0}");
// By the logarithm of the size.
constexpr Row Loads[] = {load("lbu"), load("lhu"), load("lwu"), load("ld")};
constexpr Row SignedLoads[] = {load("lb"), load("lh"), load("lw", W), load("ld")};
constexpr Row Stores[] = {store("sb"), store("sh"), store("sw", W), store("sd")};

constexpr Row SELECT("bnez", "{3}, 1f\nmv\t{0}, {2}\n1:", {def(X), tiedUse(X), use(X), use(X)});
constexpr auto J = Row("j", "{0}", {blockField()}).with(Trait::Branch);
constexpr auto JR = Row("jr", "{0}", {use(X)}).with(Trait::Branch);
constexpr auto BRANCH = Row("b{0:c}", "{2}, {1}", {conditionField(), blockField(), use(X)})
                            .with(Trait::Branch)
                            .with(Trait::Conditional);
constexpr auto CALL = Row("jalr", "{0}", {use(X)})
                          .with(Trait::Call)
                          .clobbering(RegisterSet(Arguments) | RegisterSet{RA});
constexpr auto TAIL = Row("tail", "{0}", {immediateField()}).with(Trait::Return);
constexpr auto RET = Row("ret", "", {}).with(Trait::Return);
constexpr auto TRAP = Row("unimp", "", {}).with(Trait::SideEffects);

void printOperand(std::string &out, const MachineInstruction &instruction, unsigned index,
                  char style) {
  auto print = [&](const Operand &operand, std::string_view after = "") {
    if (operand.isRegister() && operand.reg.isPhysical())
      out += Names[operand.reg.number()];
    else
      printPlainOperand(out, operand);
    out += after;
  };
  if (style == 'c') {
    out += instruction.condition().code<Test>() == Test::Zero ? "eqz" : "nez";
  } else if (static_cast<int>(index) != instruction.info->addressAt) {
    print(instruction.operands[index]);
  } else if (style == 'a') {
    print(instruction.address().base, ", ");
    print(instruction.address().displacement);
  } else {
    print(instruction.address().displacement, "(");
    print(instruction.address().base, ")");
  }
}

// Patterns.

/// All 64 bits of the number whose low \p bits are in \p value.
Value extend(Selector &selector, Value value, unsigned bits, bool isSigned) {
  if (bits == 64)
    return value;
  Operand distance = Operand::immediate(64 - bits);
  return selector.emit(isSigned ? SRAI : SRLI, {selector.emit(SLLI, {value, distance}), distance});
}

Value extendOperand(Selector &selector, Node &node, unsigned index, bool isSigned) {
  return extend(selector, node.operand(index), node.operand(index).bits(), isSigned);
}

/// For an operation in which the high halves matter.
template <const Row &Operation, bool IsSigned>
Value selectExtending(Selector &selector, Node &node) {
  return selector.emit(Operation, {extendOperand(selector, node, 0, IsSigned),
                                   extendOperand(selector, node, 1, IsSigned)});
}

Value selectExtension(Selector &selector, Node &node) {
  ValueType from = node.is(Op::SignExtendInReg) ? node.narrowType() : node.operand(0).type();
  return extend(selector, node.operand(0), from.bits(), !node.is(Op::ZeroExtend));
}

/// The legalizer has no other way to a product's high half than the target's own instruction.
constexpr Row MULH = binary("mulh"), MULHU = binary("mulhu");
Value selectWholeProduct(Selector &selector, Node &node) {
  bool isSigned = node.is(Op::SMulLoHi);
  Value a = extendOperand(selector, node, 0, isSigned),
        b = extendOperand(selector, node, 1, isSigned);
  Value low = selector.emit(MUL, {a, b});
  Value high = node.type() == I64 ? selector.emit(isSigned ? MULH : MULHU, {a, b})
                                  : selector.emit(SRLI, {low, Operand::immediate(32)});
  return selector.combineTo(node, {low, high});
}

Value selectConstant(Selector &selector, Node &node) {
  return selector.emit(LI, {Operand::immediate(Value(node).signedConstant())});
}

Value selectFrameAddress(Selector &selector, Node &node) {
  return selector.emit(ADDRESS,
                       {Operand::frame(node.frameIndex()), Value(), Operand::immediate(0)});
}

Value selectAccess(Selector &selector, Node &node) {
  const Row *rows = node.is(Op::Store)                    ? Stores
                    : node.extension() == Extension::Sign ? SignedLoads
                                                          : Loads;
  return selectAccessAs(selector, node, rows[std::countr_zero(node.memoryType().bytes())],
                        {node.address()});
}

/// Every condition is "differs" or "is less", perhaps with its operands exchanged, or its inverse.
Value selectComparison(Selector &selector, Node &node) {
  Condition condition = node.condition();
  Value a = extendOperand(selector, node, 0, true), b = extendOperand(selector, node, 1, true);
  bool isInverted = includes(condition, outcome::Equal);
  if (!includes(isInverted ? inverse(condition) : condition, outcome::Less))
    std::swap(a, b);
  Value truth = selector.emit(isEquality(condition) ? SNE
                              : isSigned(condition) ? SLT
                                                    : SLTU,
                              {a, b});
  return isInverted ? selector.emit(XOR, {truth, selector.dag.constant(I64, 1)}) : truth;
}

Value selectChoice(Selector &selector, Node &node) {
  return selector.emit(SELECT, {node.operand(1), node.operand(2), node.operand(0)});
}

Value selectBranch(Selector &selector, Node &node) {
  if (node.is(Op::Br))
    return emitJump(selector, node.chain(), node.destination(0));
  Node &taken = selector.dag.machine(
      BRANCH,
      {Operand::condition(Test::NotZero), Operand::label(node.destination(0)), node.operand(1)},
      {.chain = node.chain()});
  return emitJump(selector, taken, node.destination(1));
}

constexpr Pattern Patterns[] = {
    {required("rv-constant", "li"), {Op::Constant}, selectConstant},
    {required("rv-global", "lla"), {Op::GlobalAddress}, selectWithSymbol<LLA>},
    {required("rv-frame", "addi"), {Op::FrameIndex}, selectFrameAddress},
    {required("rv-access", "a load or a store"), {Op::Load, Op::Store}, selectAccess},
    {required("rv-add", "add"), {Op::Add}, selectBinary<ADD>},
    {required("rv-sub", "sub"), {Op::Sub}, selectBinary<SUB>},
    {required("rv-mul", "mul"), {Op::Mul}, selectBinary<MUL>},
    {required("rv-and", "and"), {Op::And}, selectBinary<AND>},
    {required("rv-or", "or"), {Op::Or}, selectBinary<OR>},
    {required("rv-xor", "xor"), {Op::Xor}, selectBinary<XOR>},
    {required("rv-shl", "sll"), {Op::Shl}, selectBinary<SLL>},
    {required("rv-srl", "srl"), {Op::Srl}, selectExtending<SRL, false>},
    {required("rv-sra", "sra"), {Op::Sra}, selectExtending<SRA, true>},
    {required("rv-udiv", "divu"), {Op::UDiv}, selectExtending<DIVU, false>},
    {required("rv-sdiv", "div"), {Op::SDiv}, selectExtending<DIV, true>},
    {required("rv-product", "mul and mulh"), {Op::UMulLoHi, Op::SMulLoHi}, selectWholeProduct},
    {required("rv-extend", "two shifts"),
     {Op::ZeroExtend, Op::SignExtend, Op::SignExtendInReg},
     selectExtension},
    {required("rv-resize", "nothing"), {Op::Truncate, Op::AnyExtend}, selectOperand},
    {required("rv-setcc", "slt or snez"), {Op::SetCC}, selectComparison},
    {required("rv-select", "a branch around mv"), {Op::Select}, selectChoice},
    {required("rv-branch", "bnez and j"), {Op::Br, Op::BrCond}, selectBranch},
    {required("rv-brind", "jr"), {Op::BrIndirect}, selectChained<JR>},
    {required("rv-call", "jalr"), {Op::CallInstruction}, selectChained<CALL>},
    {required("rv-tail-call", "tail"), {Op::TailCall}, selectWithSymbol<TAIL>},
    {required("rv-return", "ret"), {Op::Return}, selectBare<RET>},
    {required("rv-trap", "unimp"), {Op::Trap}, selectBare<TRAP>},
};

// Frames. The return address counts as a saved register, and those lie at the top.

std::uint32_t savedBytes(const MachineFunction &function) {
  return 8 * function.frame.savedRegisters.size();
}

/// An offset that does not fit twelve bits is added to the base first.
void fitOffset(MachineFunction &function, MachineBlock &block, MachineInstruction &access) {
  MachineAddress address = access.address();
  if (fitsSigned(address.displacement.value(), 12))
    return;
  FrameWriter(function, block, &access)
      .add(LI, {Operand::def(Scratch), address.displacement})
      .add(ADD, {Operand::def(Scratch), Operand::use(Scratch), address.base});
  address.base = Operand::use(Scratch);
  address.displacement = Operand::immediate(0);
}

FrameWriter &accessFrame(FrameWriter &writer, const Row &row, Register reg, std::int64_t offset) {
  fitOffset(writer.function, writer.block, writer.access(row, reg, SP, offset).lastStep());
  return writer;
}

void writePrologue(FrameWriter &writer) {
  std::int64_t size = writer.frame.size, fromTop = 0;
  if (size != 0)
    accessFrame(writer, ADDRESS, SP, -size).leavingTopAt(SP, size);
  for (Register reg : writer.frame.savedRegisters) {
    fromTop -= 8;
    accessFrame(writer, Stores[3], reg, size + fromTop).saving(reg, fromTop);
  }
  if (writer.frame.needsFramePointer)
    accessFrame(writer, ADDRESS, FP, 0).leavingTopAt(FP, size);
}

void writeEpilogue(FrameWriter &writer) {
  std::int64_t size = writer.frame.size, fromTop = 0;
  if (writer.frame.needsFramePointer)
    writer.access(ADDRESS, SP, FP, 0).leavingTopAt(SP, size);
  for (Register reg : writer.frame.savedRegisters) {
    fromTop -= 8;
    accessFrame(writer, Loads[3], reg, size + fromTop);
  }
  if (size != 0)
    accessFrame(writer, ADDRESS, SP, size).leavingTopAt(SP, 0);
}

} // namespace

Target makeTarget() {
  Target target(Linux);
  target.registers = {
      .names = Names,
      .classes = {{&X, &MV, &Loads[3], &Stores[3]}, {&W, &MV, &SignedLoads[2], &Stores[2]}},
      .calleeSaved = {RA, FP, x(9), x(18), x(19)},
      .stackPointer = SP,
      .framePointer = FP};
  target.convention =
      target.fastConvention = {.arguments = {.integerRegisters = Arguments, .slotBytes = 8},
                               .results = {.integerRegisters = Arguments.first(2)}};
  target.frames = {.savedBytes = savedBytes,
                   .writePrologue = writePrologue,
                   .writeEpilogue = writeEpilogue,
                   .fitOffset = fitOffset};
  target.branches.jump = &J;
  target.syntax.printOperand = printOperand;

  target.lowering = std::make_shared<Lowering>();
  target.lowering->addLegalType(X);
  target.lowering->addLegalType(W);
  target.lowering->booleanType = I64;
  target.lowering->setAction({Op::SRem, Op::URem, Op::Ctpop, Op::Ctlz, Op::Cttz, Op::Bswap,
                              Op::Fshl, Op::Fshr, Op::SMin, Op::SMax, Op::UMin, Op::UMax, Op::Abs,
                              Op::UAddO, Op::USubO, Op::AddCarry, Op::SubCarry},
                             {I32, I64}, Action::Expand);
  target.lowering->patterns.add(Patterns);
  return target;
}

} // namespace dagwood::riscv
