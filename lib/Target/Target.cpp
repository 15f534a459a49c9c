/// \file
/// The few parts of the description of a target that are not in headers.
#include "dagwood/Target/Target.h"

namespace dagwood {

Target::Target(const Platform &platform) : Platform(platform) {}

std::string ValueType::name() const {
  if (isVector())
    return "v" + std::to_string(laneCount()) + laneType().name();
  if (isData())
    return (isFloat() ? "f" : "i") + std::to_string(bits());
  return kind() == Kind::Chain ? "chain" : kind() == Kind::Glue ? "glue" : "none";
}

} // namespace dagwood
