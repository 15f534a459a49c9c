/// \file
/// Cutting values into the parts that registers hold, and putting them together again.
///
/// A DAG may use any type inside, but what enters or leaves it must be legal from the start.
#pragma once

#include "dagwood/IR/Signature.h"
#include "dagwood/IR/Value.h"
#include "dagwood/SelectionDAG/SelectionDAG.h"
#include "dagwood/Target/CallingConvention.h"

namespace dagwood {

/// The type of the DAG value for the leaf \p type. It fails at \p where if there is none.
ValueType valueTypeOf(const ir::Type *type, SourceLocation where);

/// How a scalar is held.
struct PartLayout {
  ValueType type; ///< Of each part.
  unsigned count;
};

/// How a \p type is passed to a function: in parts of type \p word, or as a float.
PartLayout argumentPartsOf(ValueType word, ValueType type);
/// How a \p type is held in virtual registers. It fails at \p where if \p function has none for it.
PartLayout registerPartsOf(const MachineFunction &function, ValueType type, SourceLocation where);

/// Appends the parts of \p value, least significant first, after widening it by \p extension.
void splitIntoParts(SelectionDAG &dag, Value value, PartLayout layout, Op extension,
                    std::vector<Value> &parts);
/// The \p type whose parts are \p parts, least significant first.
Value joinParts(SelectionDAG &dag, List<Value> parts, ValueType type);

/// Appends the parts in which \p value is passed, in the order that they would have in memory.
void splitArgument(SelectionDAG &dag, Value value, Op extension, std::vector<Value> &parts);
/// Takes the parts in which a \p type was passed off the front of \p parts, and joins them.
Value joinArgument(SelectionDAG &dag, std::span<Value> &parts, ValueType type);
/// Appends a record for each part in which a \p type is passed.
void describeArgument(const Target &target, ValueType type, std::vector<ArgumentPart> &parts,
                      bool isInReg = false);

/// The same for a \p type that \p function passes or receives. It fails at \p where if it cannot.
void describeValue(const MachineFunction &function, const ir::Type *type,
                   std::vector<ArgumentPart> &parts, bool isInReg, SourceLocation where);

/// Where everything goes in a call, as its caller and its callee both work it out.
struct CallLayout {
  /// Lays out a call to or from \p function with \p signature and arguments of \p types, or fails
  /// at \p where.
  void compute(const MachineFunction &function, const ir::Signature &signature,
               std::span<const ir::Type *const> types, SourceLocation where);

  const CallingConvention *convention = nullptr;
  std::vector<ArgumentPart> arguments; ///< With their locations.
  std::vector<ArgumentPart> results;   ///< With their locations.
  ArgumentUsage usage;
  /// The result is too large for registers. Its address is a hidden first argument.
  bool isResultInMemory = false;
  bool isResultByAddress = false;
  /// Which of #arguments points at where the result goes, be it hidden or `sret`.
  std::optional<unsigned> structPointer;
  std::uint32_t bytesPopped = 0; ///< By the callee.
};

} // namespace dagwood
