/// \file
/// Prologues, epilogues, and offsets that do not fit a displacement: milestone 4.
#include "Features.h"
#include "Instructions.h"
#include "dagwood/CodeGen/Frame/FrameWriter.h"
#include "dagwood/Support/Bits.h"

namespace dagwood::riscv {
namespace {

std::uint32_t savedBytes(const MachineFunction &function) {
  return 8 * function.frame.savedRegisters.size();
}

void writePrologue(FrameWriter &writer) {
  if (writer.frame.size != 0)
    fail(writer.function.location, "this function needs a frame, which is milestone 4");
}

void writeEpilogue(FrameWriter &) {}

} // namespace

void addFrames(Target &target) {
  target.frames = {
      .savedBytes = savedBytes, .writePrologue = writePrologue, .writeEpilogue = writeEpilogue};
}

} // namespace dagwood::riscv
