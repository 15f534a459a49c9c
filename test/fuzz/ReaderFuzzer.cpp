/// \file
/// The libFuzzer target for the reader, the verifier, the IR passes and the printer.
#include "Exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *bytes, std::size_t size) {
  dagwood::ir::exercise({reinterpret_cast<const char *>(bytes), size});
  return 0;
}
