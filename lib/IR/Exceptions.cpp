/// \file
/// Finds the symbols in the clauses of a `landingpad`.
#include "dagwood/IR/Exceptions.h"

#include "dagwood/IR/Limits.h"

namespace dagwood::ir {

const Symbol *typeNamedBy(const Value &constant, SourceLocation where) {
  std::optional<LinkTimeValue> value = constant.type->isPointer() ? fold(constant) : std::nullopt;
  if (!value || value->offset != 0 || value->subtracted ||
      (value->symbol && value->symbol->isThreadLocal))
    fail(where, "an exception's type or a personality must be the name of a global, or 'null'");
  return value->symbol;
}

std::vector<const Symbol *> typesIn(const Value &clause, SourceLocation where) {
  if (!clause.type->isArray())
    return {typeNamedBy(clause, where)};
  if (clause.type->count > MaxValueLeaves)
    fail(where, "a filter can have at most {} types", MaxValueLeaves);
  Arena scratch;
  std::vector<const Symbol *> types;
  for (std::uint64_t index = 0; index < clause.type->count; ++index)
    types.push_back(typeNamedBy(*memberOf(scratch, clause, index), where));
  return types;
}

} // namespace dagwood::ir
