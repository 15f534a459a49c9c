/// \file
/// Checks that the constraints of inline assembly account for its results and arguments.
///
/// What each constraint's letters mean is for the target to say.
#include "Checks.h"

namespace dagwood::ir {

void checkInlineAsmCall(const Instruction &call, const InlineAsm &assembly) {
  std::size_t results = 0, arguments = 0;
  bool sawInput = false;
  for (std::string_view rest = assembly.constraints; !rest.empty();) {
    std::string_view constraint = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(rest.size(), constraint.size() + 1));
    if (constraint.empty())
      fail(call.location, "this inline assembly has an empty constraint");
    if (constraint.starts_with('~') || constraint.starts_with('!'))
      continue;
    if (constraint.starts_with('=') && sawInput)
      fail(call.location, "the output constraint '{}' must come before the inputs", constraint);
    sawInput = !constraint.starts_with('=');
    bool isIndirect = constraint.find('*') != constraint.npos && constraint.find('*') <= 1;
    if (constraint.starts_with('=') && !isIndirect) {
      ++results;
      continue;
    }
    if (isIndirect && arguments < call.arguments().size() &&
        !call.arguments()[arguments]->type->isPointer())
      fail(call.location, "the indirect constraint '{}' needs a pointer", constraint);
    ++arguments;
  }

  const Type *type = call.type;
  std::size_t given = type->isVoid() ? 0 : type->isStruct() && results != 1 ? type->count : 1;
  if (results != given || arguments != call.arguments().size())
    fail(call.location,
         "the constraints are for {} results and {} arguments, but the call has {} and {}", results,
         arguments, given, call.arguments().size());
}

} // namespace dagwood::ir
