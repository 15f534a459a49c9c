/// \file
/// Types, with their sizes and field offsets.
///
/// Types are interned by the module's TypeTable, so two are equal exactly if their addresses are.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagwood::ir {

/// The kinds of type. Typed pointers such as `i32*` are all read as `ptr`.
enum class TypeKind : std::uint8_t {
  Void,
  Label,
  Metadata,
  Integer,
  Half,
  Float,
  Double,
  X86Fp80,
  Fp128,
  PpcFp128,
  Pointer,
  Vector,
  Array,
  Struct,
  Function,
};

/// A type and its layout. Sizes are in bytes, and mean something only if isSized.
struct Type {
  TypeKind kind = TypeKind::Void;
  bool isSized = false;                   ///< Values of it can be kept in memory.
  bool isPacked = false;                  ///< A struct without padding.
  bool isOpaque = false;                  ///< A named struct whose fields are not given.
  bool isVariadic = false;                ///< A function that ends in `...`.
  bool containsVector = false;            ///< A vector, or an aggregate with one inside.
  bool containsSoftFloat = false;         ///< The same for isSoftFloat().
  std::uint16_t depth = 0;                ///< How deeply aggregates nest in it.
  std::uint32_t bits = 0;                 ///< The width of a scalar, or of a whole vector.
  std::uint32_t alignment = 1;            ///< What the ABI requires.
  std::uint32_t preferredAlignment = 1;   ///< For a variable that states none.
  std::uint64_t size = 0;                 ///< The distance between neighbours in an array.
  std::uint64_t storeSize = 0;            ///< How many bytes a store may write.
  std::uint64_t count = 0;                ///< The number of elements, fields or parameters.
  std::uint64_t leafCount = 0;            ///< How many leaves flatten() finds.
  const Type *element = nullptr;          ///< Of an array or vector. For a function, see result().
  std::span<const Type *const> fields;    ///< Of a struct. For a function, see parameters().
  std::span<const std::uint64_t> offsets; ///< Where each field of a struct starts.
  std::span<const std::uint64_t> firstLeaves; ///< How many leaves precede each field.
  std::string_view name; ///< Of a named struct, as it is spelled after the `%`.

  bool isVoid() const { return kind == TypeKind::Void; }
  bool isInteger() const { return kind == TypeKind::Integer; }
  bool isInteger(unsigned width) const { return isInteger() && bits == width; }
  bool isFloatingPoint() const { return kind >= TypeKind::Half && kind <= TypeKind::PpcFp128; }
  /// Whether this is `half` or `fp128`, with which only the library can compute.
  bool isSoftFloat() const { return kind == TypeKind::Half || kind == TypeKind::Fp128; }
  unsigned softFractionBits() const { return kind == TypeKind::Half ? 10 : 112; }
  bool isPointer() const { return kind == TypeKind::Pointer; }
  /// Whether this is an integer, a floating-point number or a pointer.
  bool isScalar() const { return kind >= TypeKind::Integer && kind <= TypeKind::Pointer; }
  bool isVector() const { return kind == TypeKind::Vector; }
  /// Whether this is a vector that is one leaf. One of long doubles is a list, as an array is.
  bool isWholeVector() const { return isVector() && leafCount == 1; }
  bool isArray() const { return kind == TypeKind::Array; }
  bool isStruct() const { return kind == TypeKind::Struct; }
  bool isAggregate() const { return isArray() || isStruct(); }
  bool isFunction() const { return kind == TypeKind::Function; }

  /// The element type of a vector; any other type itself.
  const Type *laneType() const { return isVector() ? element : this; }
  const Type *result() const { return element; }
  /// The fixed parameters of a function.
  std::span<const Type *const> parameters() const { return fields; }

  /// The type of member \p index of a struct, array or vector.
  const Type *member(std::uint64_t index) const { return isStruct() ? fields[index] : element; }

  /// Where member \p index of a struct, array or vector starts.
  std::uint64_t offsetOf(std::uint64_t index) const {
    return isStruct() ? offsets[index] : index * element->size;
  }

  /// How many leaves come before member \p index of a struct, array or vector.
  std::uint64_t firstLeafOf(std::uint64_t index) const {
    return isStruct() ? firstLeaves[index] : index * element->leafCount;
  }
};

/// One scalar or whole vector inside a larger type.
struct Leaf {
  const Type *type;
  std::uint64_t offset; ///< In bytes, from the start of the whole.
};

/// Appends the leaves of \p type to \p leaves in memory order: none for `void`, one for a scalar.
void flatten(const Type *type, std::vector<Leaf> &leaves);

/// The position, among the leaves of \p type, of the first leaf of the member at \p indices.
std::uint64_t firstLeafAt(const Type *type, std::span<const std::uint32_t> indices);

/// The type of the member of \p type at \p indices, or null if there is no such member.
const Type *memberAt(const Type *type, std::span<const std::uint32_t> indices);

std::string toString(const Type *type);

} // namespace dagwood::ir
