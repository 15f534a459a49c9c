/// \file
/// The places in the frame that inline assembly names. Its text is fixed long before the frame is
/// laid out, so it holds a reference that becomes an address only as it is printed.
#include "Directives.h"
#include "dagwood/CodeGen/Frame/FrameLayout.h"

#include <charconv>

namespace dagwood {

std::size_t printFrameReference(std::string &out, const MachineFunction &function,
                                std::string_view text) {
  std::uint32_t index = 0;
  std::int64_t offset = 0;
  const char *end = text.data() + text.size();
  const char *next = std::from_chars(text.data() + 2, end, index).ptr;
  next = std::from_chars(next + 1, end, offset).ptr;

  auto object = static_cast<FrameIndex>(index);
  std::array address = {MachineOperand::frame(object), MachineOperand::none(),
                        MachineOperand::immediate(offset)};
  if (bool isLaidOut = function.frame.size != 0; isLaidOut) {
    auto [base, start] = locate(function, object);
    address = {MachineOperand::use(base), MachineOperand::none(),
               MachineOperand::immediate(start + offset)};
  }
  InstructionInfo row("", "", {addressField(function.target.registers.wordClass())});
  function.target.syntax.printOperand(out, {.info = &row, .operands = address}, 0, '\0');
  return next + 1 - text.data();
}

} // namespace dagwood
