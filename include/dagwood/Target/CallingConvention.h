/// \file
/// Where arguments and results travel, as data.
///
/// By the time a convention sees a value, it has been cut into words and floats, in the order
/// that they would have in memory. The parts of one value go all in registers or all on the stack.
#pragma once

#include "dagwood/Target/Register.h"

namespace dagwood {

/// The registers and the stack that one direction of a call may use.
struct PassingRules {
  std::span<const Register> integerRegisters = {}; ///< In order of use.
  std::span<const Register> floatRegisters = {};   ///< In order of use.
  std::span<const Register> vectorRegisters = {};  ///< They may be the same as those.
  bool onlyInRegArguments = false; ///< Registers are just for the arguments marked `inreg`.
  bool fillsGaps = false;   ///< A register that one argument has left over may go to a later one.
  bool alignsPairs = false; ///< A two-word integer starts at an even place in the list.
  std::uint32_t stackStart = 0;    ///< The first stack argument's offset from the stack pointer.
  std::uint32_t slotBytes = 0;     ///< An argument on the stack takes a multiple of this.
  std::uint32_t wideAlignment = 1; ///< On the stack, of a value that is wider than a word.
};

struct ArgumentPart;
struct ArgumentUsage;

struct CallingConvention {
  PassingRules arguments = {}; ///< From caller to callee.
  /// From callee to caller. A result that does not fit its registers comes back through a hidden
  /// first argument, as if it were `sret`.
  PassingRules results = {};
  /// If any, these take the floats of a vector that is returned a lane at a time.
  std::span<const Register> laneResults = {};
  /// A `byval` argument is a pointer to a copy in the caller's frame, and not the bytes themselves.
  bool passesStructsByPointer = false;
  bool returnsStructPointer = false;
  bool calleePopsStructPointer = false; ///< It pops that argument too, if it is on the stack.
  /// Tells a variadic callee how many floating-point registers hold arguments.
  Register floatCount = {};
  /// For an ABI that #arguments cannot describe: places the parts of a call in the IR, of which
  /// those from \p namedCount on are variable arguments. A float that is no wider than a word may
  /// get an integer register. Calls that the legalizer adds still follow #arguments.
  ArgumentUsage (*placeArguments)(std::span<ArgumentPart> parts, std::size_t namedCount) = nullptr;
};

/// One register's worth of an argument or a result, and where it travels.
struct ArgumentPart {
  ValueType type;              ///< A word, f32, f64 or a vector that fills a register.
  std::uint32_t partCount = 1; ///< On the first part of a value, how many it has; then 0.
  bool isInReg = false;        ///< The IR asks for a register.
  bool isPair = false;    ///< It starts an integer of several words: see PassingRules::alignsPairs.
  bool isOnStack = false; ///< No register will do.
  bool isStructBytes = false; ///< The part points at a struct whose bytes go on the stack.
  ValueType heldFloat = {};   ///< If it is a word that holds the bits of a float: that type.
  std::uint32_t structSize = 0;
  std::uint32_t structAlignment = 1; ///< Of that struct's place on the stack.
  Register reg = {};                 ///< Set by assignLocations(); none for the stack.
  std::uint32_t stackOffset = 0;     ///< Set by assignLocations().
};

/// How much of the argument registers and the stack some arguments take.
struct ArgumentUsage {
  unsigned integerRegisters = 0; ///< Counting any that were skipped.
  unsigned floatRegisters = 0;   ///< Counting any that were skipped.
  unsigned vectorRegisters = 0;  ///< Unless they are the floating-point ones.
  std::uint32_t stackEnd = 0;    ///< Where a further argument would go, from the stack pointer.
};

/// Gives each of \p parts a register or a place on the stack.
ArgumentUsage assignLocations(const PassingRules &rules, std::span<ArgumentPart> parts);

} // namespace dagwood
