/// \file
/// What has to be known about a machine in order to read IR that was made for it.
#pragma once

#include <span>
#include <string_view>

namespace dagwood {

struct Target;
namespace ir {
struct Attribute;
} // namespace ir

/// A machine's names, and how it lays out data.
struct Platform {
  std::string_view name;       ///< As `-march` spells it.
  std::string_view triple;     ///< As clang's `--target` spells it.
  std::string_view dataLayout; ///< For a module that states none.
  /// The first words of the triples that mean this machine.
  std::span<const std::string_view> architectures;
  bool isBigEndian = false;          ///< The most significant byte has the lowest address.
  unsigned wordBits = 0;             ///< The width of a pointer, and of an integer register.
  bool addressesFromCounter = false; ///< Every symbol is found from the program counter.
  Target (*makeTarget)() = nullptr;  ///< Puts the rest of the description together.
  /// Whether it knows a target feature, attribute or module flag that the reader does not. It fails
  /// for one that it cannot honour. May be null.
  bool (*knowsWord)(const ir::Attribute &) = nullptr;
};

} // namespace dagwood
