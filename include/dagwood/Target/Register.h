/// \file
/// Registers, sets of them, and the classes that say which ones an operand accepts.
///
/// No two physical registers overlap. X86's %al, %ax and %eax are one register, printed under the
/// name that suits the operand's class.
#pragma once

#include "dagwood/Target/ValueType.h"

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

namespace dagwood {

/// A physical register, a virtual register, or none.
class Register {
public:
  static constexpr unsigned PhysicalLimit = 128; ///< Physical registers are numbered below this.

  constexpr Register() = default;
  static constexpr Register physical(unsigned number) { return Register(number + 1); }
  static constexpr Register virtualAt(unsigned index) { return Register(FirstVirtual + index); }

  constexpr explicit operator bool() const { return id != 0; }
  constexpr bool isPhysical() const { return id - 1 < PhysicalLimit; }
  constexpr bool isVirtual() const { return id >= FirstVirtual; }
  constexpr unsigned number() const { return id - 1; }           ///< Of a physical register.
  constexpr unsigned index() const { return id - FirstVirtual; } ///< Of a virtual register.
  constexpr std::uint32_t key() const { return id; }             ///< A number to hash.

  /// The register \p count places on. The parts of one IR value have consecutive registers.
  constexpr Register operator+(unsigned count) const { return Register(id + count); }

  constexpr bool operator==(const Register &) const = default;

private:
  static constexpr unsigned FirstVirtual = PhysicalLimit + 1;
  constexpr explicit Register(std::uint32_t id) : id(id) {}

  std::uint32_t id = 0;
};

/// A set of physical registers. Iterating visits them in order of number.
class RegisterSet {
public:
  constexpr RegisterSet() = default;
  constexpr RegisterSet(std::initializer_list<Register> registers)
      : RegisterSet(std::span(registers.begin(), registers.size())) {}
  constexpr explicit RegisterSet(std::span<const Register> registers) {
    for (Register reg : registers)
      insert(reg);
  }

  constexpr void insert(Register reg) { *this = *this | only(reg); }
  constexpr void erase(Register reg) { *this = *this - only(reg); }
  constexpr bool contains(Register reg) const {
    return (reg.number() < 64 ? words[0] : words[1]) >> reg.number() % 64 & 1;
  }
  constexpr bool includes(RegisterSet other) const { return (other - *this).empty(); }
  constexpr bool empty() const { return (words[0] | words[1]) == 0; }
  constexpr unsigned size() const { return std::popcount(words[0]) + std::popcount(words[1]); }

  constexpr RegisterSet operator|(RegisterSet other) const {
    return fromWords(words[0] | other.words[0], words[1] | other.words[1]);
  }
  constexpr RegisterSet operator&(RegisterSet other) const {
    return fromWords(words[0] & other.words[0], words[1] & other.words[1]);
  }
  constexpr RegisterSet operator-(RegisterSet other) const {
    return fromWords(words[0] & ~other.words[0], words[1] & ~other.words[1]);
  }
  constexpr bool operator==(const RegisterSet &) const = default;

  /// Yields the lowest of the members that remain, and advances by dropping it.
  struct Iterator {
    std::uint64_t low = 0;  ///< What remains of registers 0 to 63.
    std::uint64_t high = 0; ///< What remains of the others.

    /// The lowest member.
    constexpr Register operator*() const {
      return Register::physical(low ? std::countr_zero(low) : 64 + std::countr_zero(high));
    }
    /// Drops the lowest member.
    constexpr void operator++() {
      high &= low ? high : high - 1;
      low &= low - 1;
    }
    constexpr bool operator==(const Iterator &) const = default; ///< The same members remain.
  };
  constexpr Iterator begin() const { return {words[0], words[1]}; }
  constexpr Iterator end() const { return {}; }

private:
  // Indexing the words would force every set out of the processor's registers and into memory.
  static constexpr RegisterSet only(Register reg) {
    std::uint64_t bit = std::uint64_t{1} << reg.number() % 64;
    return reg.number() < 64 ? fromWords(bit, 0) : fromWords(0, bit);
  }
  static constexpr RegisterSet fromWords(std::uint64_t low, std::uint64_t high) {
    RegisterSet set;
    set.words[0] = low;
    set.words[1] = high;
    return set;
  }

  std::uint64_t words[2] = {};
};

/// The registers that can hold some kind of value.
struct RegisterClass {
  /// Class number \p id, called \p name, whose members are \p order.
  constexpr RegisterClass(unsigned id, std::string_view name, ValueType type,
                          std::span<const Register> order)
      : id(id), name(name), type(type), order(order), members(order) {}

  unsigned id;                     ///< Its place in RegisterFile::classes.
  std::string_view name;           ///< For dumps.
  ValueType type;                  ///< How much of a register matters, and so what a spill saves.
  std::span<const Register> order; ///< The members, most wanted first.
  RegisterSet members;             ///< The same, as a set.
};

} // namespace dagwood
