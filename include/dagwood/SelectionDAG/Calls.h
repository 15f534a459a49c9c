/// \file
/// Calls as nodes, and the symbols that they call.
///
/// The builder and the legalizer make a call as one node. Once everything else is legal, it is
/// taken apart into stores, copies and the call instruction.
#pragma once

#include "dagwood/SelectionDAG/SelectionDAG.h"
#include "dagwood/Target/CallingConvention.h"

namespace dagwood {

struct CallSite {
  std::span<ArgumentPart> arguments; ///< One per operand after the callee.
  std::span<ArgumentPart> results;   ///< One per result before the chain.
  ArgumentUsage usage;
  std::uint32_t bytesPopped = 0; ///< By the callee; the caller pushes them back.
  bool isVariadic = false;       ///< The callee takes variable arguments.
  bool returnsTwice = false;     ///< The callee is `setjmp` or the like.
};

/// Where a word is wider than a displacement, how much of that an offset from a symbol may take.
inline constexpr unsigned SymbolOffsetBits = 24;

/// The address \p offset bytes past \p symbol.
Value globalAddress(SelectionDAG &dag, const Symbol &symbol, std::int64_t offset = 0);

struct CallResult {
  std::vector<Value> values; ///< One per result type.
  Value chain;               ///< After the call.
};

/// Calls the C function \p name after \p chain. Arguments narrower than a word are not extended.
CallResult callLibrary(SelectionDAG &dag, Value chain, std::string_view name,
                       List<ValueType> resultTypes, List<Value> arguments);

/// Calls the C function \p name, which only computes a \p type from its arguments.
Value callPureLibrary(SelectionDAG &dag, std::string_view name, ValueType type,
                      List<Value> arguments);

} // namespace dagwood
