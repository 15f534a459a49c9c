/// \file
/// The x86-64 target: X86's features, with more registers, a legal i64 and another convention.
#include "dagwood/Target/X86/Platform64.h"

#include "Features.h"
#include "Registers.h"
#include "dagwood/SelectionDAG/BuilderHooks.h"

namespace dagwood::x86 {
namespace {

/// What rows mean in this mode when they name \p named.
constexpr RegisterClass enlarged(const RegisterClass &named) {
  return {named.id, named.name, named.type,
          named.type.isInteger() ? std::span<const Register>(IntegerOrder64) : FloatOrder64};
}
constexpr RegisterClass Classes[] = {enlarged(GR32), enlarged(GR16), enlarged(GR8),
                                     enlarged(FR32), enlarged(FR64), enlarged(VR128)};

constexpr Register Arguments[] = {EDI, ESI, EDX, ECX, r(8), r(9)};
constexpr Register Results[] = {EAX, EDX, ECX};
/// No ABI speaks of `<3 x double>`. This is where llc returns it.
constexpr Register LaneResults[] = {xmm(0), xmm(1), ST0};
constexpr std::span<const Register> Sse = FloatOrder;

/// clang has cut each small struct into words and doubles already, and made the others `byval`.
constexpr CallingConvention SystemV = {
    .arguments = {.integerRegisters = Arguments,
                  .floatRegisters = Sse,
                  .vectorRegisters = Sse,
                  .fillsGaps = true,
                  .slotBytes = 8,
                  .wideAlignment = 16},
    .results = {.integerRegisters = Results,
                .floatRegisters = Sse.first(2),
                .vectorRegisters = Sse.first(4)},
    .laneResults = LaneResults,
    .returnsStructPointer = true,
    .floatCount = EAX,
};

} // namespace

Target makeTarget64() {
  Target target(Linux64);
  target.lowering = std::make_shared<Lowering>();
  addQuadWords(target); // Its patterns come before those that both modes have.
  addVariadics64(target);
  addFeatures(target, {&Classes[0], &Classes[1], &Classes[2], &Classes[3], &Classes[4], &Classes[5],
                       &GR64});
  target.registers.wordClassId = GR64.id;
  target.registers.calleeSaved = CalleeSaved64;
  target.convention = target.fastConvention = SystemV;
  return target;
}

} // namespace dagwood::x86
