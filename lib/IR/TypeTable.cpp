/// \file
/// Interns types and lays them out.
///
/// A struct may be used before it is defined. A type that contains it waits, and is laid out when
/// the last of its members is. One that contains itself waits for ever, and so has no size.
#include "dagwood/IR/TypeTable.h"

#include "dagwood/IR/Limits.h"
#include "dagwood/Support/Arena.h"
#include "dagwood/Support/Bits.h"

#include <tsl/robin_set.h>

#include <algorithm>
#include <mutex>

namespace dagwood::ir {
namespace {

struct Entry;

/// A link in the list of the types that wait for one member.
struct Waiter {
  Entry *entry;
  Waiter *next;
};

/// A type, with what only the table needs to know about it.
struct Entry : Type {
  explicit Entry(const Type &type) : Type(type) {}

  std::size_t unsizedMembers = 0;
  Waiter *waiters = nullptr;
};

/// Every Type is made here as a mutable Entry, and handed out as const.
Entry &entryOf(const Type *type) { return static_cast<Entry &>(const_cast<Type &>(*type)); }

/// Hashes a type by how it is written.
struct ShapeHash {
  std::size_t operator()(const Type *type) const {
    auto mix = [](std::uint64_t hash, std::uint64_t word) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15;
      return hash ^ hash >> 32;
    };
    std::uint64_t hash = mix(type->bits, reinterpret_cast<std::uintptr_t>(type->element));
    for (const Type *field : type->fields)
      hash = mix(hash, reinterpret_cast<std::uintptr_t>(field));
    return mix(hash, type->count);
  }
};

struct SameShape {
  bool operator()(const Type *left, const Type *right) const {
    return left->kind == right->kind && left->bits == right->bits && left->count == right->count &&
           left->element == right->element && left->isPacked == right->isPacked &&
           left->isVariadic == right->isVariadic && std::ranges::equal(left->fields, right->fields);
  }
};

Type shapeOf(TypeKind kind, unsigned bits = 0) {
  Type shape;
  shape.kind = kind;
  shape.bits = bits;
  return shape;
}

void layOutBits(Type &type, DataLayout::Alignment alignment) {
  type.alignment = alignment.required;
  type.preferredAlignment = alignment.preferred;
  type.storeSize = (type.bits + 7) / 8;
  type.size = alignUp(type.storeSize, type.alignment);
  bool isList = type.isVector() && type.element->leafCount > 1;
  type.leafCount = isList ? type.count * type.element->leafCount : 1;
  type.containsVector = type.isVector();
  type.containsSoftFloat = type.isSoftFloat();
}

void layOutArray(Type &type) {
  const Type &element = *type.element;
  type.alignment = element.alignment;
  type.preferredAlignment = element.preferredAlignment;
  type.size = type.storeSize =
      std::min(type.count, MaxTypeSize64 / std::max<std::uint64_t>(element.size, 1) + 1) *
      element.size;
  type.leafCount = type.count * element.leafCount;
  type.containsVector = element.containsVector;
  type.containsSoftFloat = element.containsSoftFloat;
  type.depth = element.depth + 1;
}

} // namespace

struct TypeTable::Storage {
  explicit Storage(DataLayout layout) : layout(std::move(layout)) {}

  const Type *intern(const Type &shape, SourceLocation where = {});
  void layOutWhenReady(Entry &entry, SourceLocation where);
  void layOut(Type &type, SourceLocation where);
  void layOutStruct(Type &type);

  DataLayout layout;
  Arena arena;
  tsl::robin_set<const Type *, ShapeHash, SameShape> interned;
  std::vector<const Type *> named;
  std::mutex mutex;
};

const Type *TypeTable::Storage::intern(const Type &shape, SourceLocation where) {
  std::lock_guard lock(mutex);
  if (auto found = interned.find(&shape); found != interned.end())
    return *found;
  Entry &entry = arena.make<Entry>(shape);
  entry.fields = arena.copy(shape.fields);
  if (entry.isScalar() || entry.isVector())
    layOut(entry, where);
  else if (entry.isAggregate())
    layOutWhenReady(entry, where);
  interned.insert(&entry);
  return &entry;
}

void TypeTable::Storage::layOutWhenReady(Entry &entry, SourceLocation where) {
  for (const Type *member : entry.isArray() ? std::span(&entry.element, 1) : entry.fields) {
    if (member->isSized)
      continue;
    ++entry.unsizedMembers;
    entryOf(member).waiters = &arena.make<Waiter>(&entry, entryOf(member).waiters);
  }
  if (entry.unsizedMembers != 0)
    return;

  for (std::vector<Entry *> ready{&entry}; !ready.empty();) {
    Entry &next = *ready.back();
    ready.pop_back();
    layOut(next, where);
    for (Waiter *waiter = next.waiters; waiter; waiter = waiter->next)
      if (--waiter->entry->unsizedMembers == 0)
        ready.push_back(waiter->entry);
  }
}

void TypeTable::Storage::layOut(Type &type, SourceLocation where) {
  if (type.isInteger())
    layOutBits(type, layout.ofInteger(type.bits));
  else if (type.isFloatingPoint())
    layOutBits(type, layout.ofFloat(type.bits));
  else if (type.isPointer())
    layOutBits(type, layout.pointer);
  else if (type.isVector())
    layOutBits(type, layout.ofVector(type.bits));
  else if (type.isArray())
    layOutArray(type);
  else
    layOutStruct(type);

  std::uint64_t limit = layout.pointerBits == 64 ? MaxTypeSize64 : MaxTypeSize;
  if (type.size > limit)
    fail(where, "this type is too large: the limit is {} bytes", limit);
  if (type.depth > MaxNesting)
    fail(where, "this type nests too deeply: the limit is {} levels", MaxNesting);
  type.isSized = true;
}

void TypeTable::Storage::layOutStruct(Type &type) {
  auto offsets = arena.makeArray<std::uint64_t>(type.count);
  auto firstLeaves = arena.makeArray<std::uint64_t>(type.count);
  for (std::size_t index = 0; index < type.count; ++index) {
    const Type &field = *type.fields[index];
    std::uint32_t alignment = type.isPacked ? 1 : field.alignment;
    offsets[index] = alignUp(type.size, alignment);
    firstLeaves[index] = type.leafCount;
    type.size = offsets[index] + field.size;
    type.leafCount += field.leafCount;
    type.alignment = std::max(type.alignment, alignment);
    type.containsVector |= field.containsVector;
    type.containsSoftFloat |= field.containsSoftFloat;
    type.depth = std::max(type.depth, field.depth);
  }
  ++type.depth;
  type.offsets = offsets;
  type.firstLeaves = firstLeaves;
  if (!type.isPacked)
    type.alignment = std::max(type.alignment, layout.aggregate.required);
  type.preferredAlignment = std::max(type.alignment, layout.aggregate.preferred);
  type.size = type.storeSize = alignUp(type.size, type.alignment);
}

TypeTable::TypeTable(const DataLayout &layout)
    : storage(std::make_unique<Storage>(layout)),
      voidType(storage->intern(shapeOf(TypeKind::Void))),
      label(storage->intern(shapeOf(TypeKind::Label))),
      metadata(storage->intern(shapeOf(TypeKind::Metadata))),
      pointer(storage->intern(shapeOf(TypeKind::Pointer, layout.pointerBits))),
      floatType(storage->intern(shapeOf(TypeKind::Float, 32))),
      doubleType(storage->intern(shapeOf(TypeKind::Double, 64))),
      x86Fp80(storage->intern(shapeOf(TypeKind::X86Fp80, 80))),
      ppcFp128(storage->intern(shapeOf(TypeKind::PpcFp128, 128))),
      half(storage->intern(shapeOf(TypeKind::Half, 16))),
      fp128(storage->intern(shapeOf(TypeKind::Fp128, 128))), i1(integer(1)), i8(integer(8)),
      i16(integer(16)), i32(integer(32)), i64(integer(64)), word(integer(layout.pointerBits)) {
  // No register holds a long double, so its leaves are the pieces that it has in memory.
  entryOf(x86Fp80).element = word == i64 ? structure(std::array{i64, i16}, true)
                                         : structure(std::array{i32, i32, i16}, true);
  entryOf(fp128).element = structure(std::array{i64, i64}, true);
  entryOf(fp128).leafCount = fp128->element->leafCount;
  entryOf(ppcFp128).element = structure(std::array{doubleType, doubleType}, true);
  entryOf(x86Fp80).leafCount = x86Fp80->element->leafCount;
  entryOf(ppcFp128).leafCount = ppcFp128->element->leafCount;
}

TypeTable::~TypeTable() = default;

const Type *TypeTable::integer(unsigned bits) {
  return storage->intern(shapeOf(TypeKind::Integer, bits));
}

const Type *TypeTable::array(const Type *element, std::uint64_t count, SourceLocation where) {
  Type shape = shapeOf(TypeKind::Array);
  shape.element = element;
  shape.count = count;
  return storage->intern(shape, where);
}

const Type *TypeTable::vector(const Type *element, std::uint64_t count, SourceLocation where) {
  if (count == 0 || count > MaxVectorLanes)
    fail(where, "a vector has from 1 to {} elements", MaxVectorLanes);
  if (count * element->bits > MaxVectorBits)
    fail(where, "this vector has {} bits, and the limit is {}: use an array and a loop",
         count * element->bits, MaxVectorBits);
  Type shape = shapeOf(TypeKind::Vector, static_cast<unsigned>(count) * element->bits);
  shape.element = element;
  shape.count = count;
  return storage->intern(shape, where);
}

const Type *TypeTable::structure(std::span<const Type *const> fields, bool isPacked,
                                 SourceLocation where) {
  Type shape = shapeOf(TypeKind::Struct);
  shape.fields = fields;
  shape.count = fields.size();
  shape.isPacked = isPacked;
  return storage->intern(shape, where);
}

const Type *TypeTable::function(const Type *result, std::span<const Type *const> parameters,
                                bool isVariadic, SourceLocation where) {
  Type shape = shapeOf(TypeKind::Function);
  shape.element = result;
  shape.fields = parameters;
  shape.count = parameters.size();
  shape.isVariadic = isVariadic;
  return storage->intern(shape, where);
}

const Type *TypeTable::declare(std::string_view name) {
  std::lock_guard lock(storage->mutex);
  Entry &entry = storage->arena.make<Entry>(shapeOf(TypeKind::Struct));
  entry.name = name;
  entry.isOpaque = true;
  return storage->named.emplace_back(&entry);
}

void TypeTable::define(const Type *type, std::span<const Type *const> fields, bool isPacked,
                       SourceLocation where) {
  std::lock_guard lock(storage->mutex);
  Entry &entry = entryOf(type);
  entry.fields = storage->arena.copy(fields);
  entry.count = fields.size();
  entry.isPacked = isPacked;
  entry.isOpaque = false;
  storage->layOutWhenReady(entry, where);
}

std::span<const Type *const> TypeTable::namedStructs() const { return storage->named; }

} // namespace dagwood::ir
