/// \file
/// The owner of a module's types.
///
/// It makes each type once, and lays it out as soon as every type inside it has a layout. Function
/// passes on several threads may ask for types at the same time.
#pragma once

#include "dagwood/IR/DataLayout.h"
#include "dagwood/IR/Type.h"

#include <memory>

namespace dagwood::ir {

/// Interns types. A request that breaks a limit (see Limits.h) fails with an error at `where`.
class TypeTable {
public:
  /// A table whose types are laid out by \p layout.
  explicit TypeTable(const DataLayout &layout);
  ~TypeTable();

  const Type *integer(unsigned bits);
  /// `[count x element]`.
  const Type *array(const Type *element, std::uint64_t count, SourceLocation where = {});
  /// `<count x element>`, where \p element is a scalar.
  const Type *vector(const Type *element, std::uint64_t count, SourceLocation where = {});
  /// A struct without a name.
  const Type *structure(std::span<const Type *const> fields, bool isPacked = false,
                        SourceLocation where = {});
  const Type *function(const Type *result, std::span<const Type *const> parameters,
                       bool isVariadic = false, SourceLocation where = {});

  /// A new named struct, opaque until define() is called. \p name must outlive the table.
  const Type *declare(std::string_view name);
  /// Gives the opaque struct \p type its fields.
  void define(const Type *type, std::span<const Type *const> fields, bool isPacked,
              SourceLocation where = {});
  /// The named structs, in the order of their declaration.
  std::span<const Type *const> namedStructs() const;

private:
  struct Storage;
  std::unique_ptr<Storage> storage;

public:
  const Type *const voidType;
  const Type *const label;
  const Type *const metadata;
  const Type *const pointer;
  const Type *const floatType;
  const Type *const doubleType;
  const Type *const x86Fp80;
  const Type *const ppcFp128;
  const Type *const half;
  const Type *const fp128;
  const Type *const i1;
  const Type *const i8;
  const Type *const i16;
  const Type *const i32;
  const Type *const i64;
  const Type *const word; ///< The integer that is as wide as a pointer.
};

} // namespace dagwood::ir
