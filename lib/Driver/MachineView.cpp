/// \file
/// `-view-machine-cfg`.
#include "dagwood/Driver/PassContext.h"
#include "dagwood/Driver/Views.h"
#include "dagwood/Inspect/Graphviz.h"

namespace dagwood {

void drawMachineView(PassContext &context) {
  if (context.options.viewMachineCFG && passesViewFilter(context))
    context.result.attachments.push_back(
        {viewFileName(context, "cfg"), drawMachineCFG(*context.machine)});
}

} // namespace dagwood
