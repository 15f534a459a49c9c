/// \file
/// The words of LLVM's IR that Dagwood knows and refuses, each with what to do instead.
///
/// The reader skips attributes that it has never heard of. Any that would change the ABI or the
/// meaning of the code must therefore be listed here.
#include "Lexer.h"

namespace dagwood::ir {
namespace {

struct Refusal {
  std::string_view word;
  std::string_view advice;
};

constexpr std::string_view Exceptions =
    "Dagwood has no C++ exceptions; compile with -fno-exceptions";
constexpr std::string_view OtherFloat = "use float, double or long double";
constexpr std::string_view TargetType = "it belongs to a vector extension; use portable C";
constexpr std::string_view Convention = "it changes how arguments are passed; use the C convention";
constexpr std::string_view AddressSpace = "Dagwood's targets have one flat address space";
constexpr std::string_view FunctionData = "put the data in a variable of its own";

constexpr Refusal Refusals[] = {
    {"invoke", Exceptions},
    {"landingpad", Exceptions},
    {"resume", Exceptions},
    {"personality", Exceptions},
    {"catchswitch", Exceptions},
    {"catchpad", Exceptions},
    {"catchret", Exceptions},
    {"cleanuppad", Exceptions},
    {"cleanupret", Exceptions},
    {"token", "it belongs to exceptions, coroutines and garbage collectors"},
    {"callbr", "Dagwood has no 'asm goto'; set a variable in the assembly and test it in C"},
    {"half", OtherFloat},
    {"bfloat", OtherFloat},
    {"fp128", OtherFloat},
    {"x86_mmx", TargetType},
    {"x86_amx", TargetType},
    {"vscale", TargetType},
    {"addrspace", AddressSpace},
    {"addrspacecast", AddressSpace},
    {"ifunc", "choose the implementation through a function pointer"},
    {"gc", "Dagwood has no garbage collector interface"},
    {"prefix", FunctionData},
    {"prologue", FunctionData},
    {"naked", "write the function in top-level assembly"},
    {"cc", Convention},
    {"inalloca", Convention},
    {"preallocated", Convention},
    {"byref", Convention},
    {"nest", Convention},
    {"swiftself", Convention},
    {"swiftasync", Convention},
    {"swifterror", Convention},
    {"inteldialect", "write the assembly in AT&T syntax"},
    {"unwind", Exceptions},
    {"use-soft-float", "Dagwood uses the floating-point unit; compile without -msoft-float"},
    {"no_caller_saved_registers", Convention},
    {"split-stack", "compile without -fsplit-stack"},
    {"uselistorder", "print the IR without -preserve-ll-uselistorder"},
};

} // namespace

void Lexer::refuseIfUnsupported() const {
  if (!is(TokenKind::Word) && !is(TokenKind::String))
    return;
  for (const Refusal &refusal : Refusals)
    if (refusal.word == token.text)
      fail(location(), "'{}' is not supported: {}", refusal.word, refusal.advice);
  bool isKnownConvention = token.isBetween(Keyword::CConvention, Keyword::ColdConvention);
  if (is(TokenKind::Word) && token.text.ends_with("cc") && !isKnownConvention)
    fail(location(), "'{}' is not supported: {}", token.text, Convention);
}

} // namespace dagwood::ir
