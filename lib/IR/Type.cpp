/// \file
/// Walks over types. They recurse no deeper than MaxNesting.
#include "dagwood/IR/Type.h"

#include <fmt/core.h>

namespace dagwood::ir {
namespace {

void flattenAt(const Type *type, std::uint64_t offset, std::vector<Leaf> &leaves) {
  if (type->isScalar() && type->element)
    return flattenAt(type->element, offset, leaves);
  if (type->isScalar() || type->isWholeVector())
    leaves.push_back({type, offset});
  else if (type->leafCount != 0)
    for (std::uint64_t index = 0; index < type->count; ++index)
      flattenAt(type->member(index), offset + type->offsetOf(index), leaves);
}

std::string join(std::span<const Type *const> types) {
  std::string text;
  for (const Type *type : types)
    text += (text.empty() ? "" : ", ") + toString(type);
  return text;
}

std::string structToString(const Type *type) {
  if (!type->name.empty())
    return fmt::format("%{}", type->name);
  std::string body = type->fields.empty() ? "{}" : "{ " + join(type->fields) + " }";
  return type->isPacked ? "<" + body + ">" : body;
}

} // namespace

void flatten(const Type *type, std::vector<Leaf> &leaves) { flattenAt(type, 0, leaves); }

std::uint64_t firstLeafAt(const Type *type, std::span<const std::uint32_t> indices) {
  std::uint64_t position = 0;
  for (std::uint32_t index : indices) {
    position += type->firstLeafOf(index);
    type = type->member(index);
  }
  return position;
}

const Type *memberAt(const Type *type, std::span<const std::uint32_t> indices) {
  for (std::uint32_t index : indices) {
    if (type->isFunction() || index >= type->count)
      return nullptr;
    type = type->member(index);
  }
  return type;
}

std::string toString(const Type *type) {
  switch (type->kind) {
  case TypeKind::Integer:
    return fmt::format("i{}", type->bits);
  case TypeKind::Vector:
    return fmt::format("<{} x {}>", type->count, toString(type->element));
  case TypeKind::Array:
    return fmt::format("[{} x {}]", type->count, toString(type->element));
  case TypeKind::Struct:
    return structToString(type);
  case TypeKind::Function:
    return fmt::format("{} ({}{}{})", toString(type->result()), join(type->parameters()),
                       type->isVariadic && type->count != 0 ? ", " : "",
                       type->isVariadic ? "..." : "");
  default:
    constexpr const char *Keywords[] = {"void",  "label",     "metadata", "",
                                        "half",  "float",     "double",   "x86_fp80",
                                        "fp128", "ppc_fp128", "ptr"};
    return Keywords[static_cast<unsigned>(type->kind)];
  }
}

} // namespace dagwood::ir
