/// \file
/// The words of LLVM's IR that Dagwood knows and refuses, each with what to do instead.
#include "Lexer.h"
#include "Vocabulary.h"

#include <algorithm>

namespace dagwood::ir {
namespace {

struct Refusal {
  std::string_view word;
  std::string_view advice;
  std::string_view harmlessValue = "false"; ///< With this, an attribute asks for nothing.
};

constexpr std::string_view Funclets =
    "it belongs to the exceptions of Windows and WebAssembly; compile for Linux";
constexpr std::string_view OtherFloat = "use float, double or long double";
constexpr std::string_view TargetType = "it belongs to a vector extension; use portable C";
constexpr std::string_view Convention = "it changes how arguments are passed; use the C convention";
constexpr std::string_view AddressSpace = "Dagwood's targets have one flat address space";
constexpr std::string_view FunctionData = "put the data in a variable of its own";

constexpr std::string_view SoftFloat =
    "Dagwood uses the floating-point unit; compile without -msoft-float";
constexpr std::string_view Retpoline = "compile without -mretpoline and its kin";
constexpr std::string_view StraightLine = "compile without -mharden-sls";
constexpr std::string_view ReturnThunk = "compile without -mfunction-return";
constexpr std::string_view Patching = "compile without -fpatchable-function-entry";
constexpr std::string_view XRay = "compile without -fxray-instrument and its attributes";
constexpr std::string_view KernelCfi = "compile without -fsanitize=kcfi";
constexpr std::string_view Spe =
    "Dagwood uses the classic floating-point unit; compile without -mspe";
constexpr std::string_view OldX86 =
    "Dagwood's X86 is an i686 or later; do not turn the feature off";
constexpr std::string_view NoSection = "remove it, or use a linker script";

constexpr Refusal Refusals[] = {
    {"catchswitch", Funclets},
    {"catchpad", Funclets},
    {"catchret", Funclets},
    {"cleanuppad", Funclets},
    {"cleanupret", Funclets},
    {"token", "it belongs to coroutines and garbage collectors; let clang or opt lower them first"},
    {"half", "only x86-64 has it; use float, double or long double"},
    {"bfloat", OtherFloat},
    {"fp128",
     "only x86-64 has it; use float, double or long double, and compile without -mlong-double-128"},
    {"x86_mmx", TargetType},
    {"x86_amx", TargetType},
    {"vscale", TargetType},
    {"addrspace", AddressSpace},
    {"addrspacecast", AddressSpace},
    {"ifunc", "choose the implementation through a function pointer"},
    {"gc", "Dagwood has no garbage collector interface"},
    {"prefix", FunctionData},
    {"prologue", FunctionData},
    {"cc", Convention},
    {"inalloca", Convention},
    {"preallocated", Convention},
    {"byref", Convention},
    {"nest", Convention},
    {"swiftself", Convention},
    {"swiftasync", Convention},
    {"swifterror", Convention},
    {"inteldialect", "write the assembly in AT&T syntax"},
    {"unwind", "no exception can leave inline assembly; call the function from C++"},
    {"uselistorder", "print the IR without -preserve-ll-uselistorder"},
    {"partition", "compile without -fsymbol-partition"},

    {"x86_fastcallcc", "remove the attribute 'fastcall', or use 'regparm'"},
    {"x86_thiscallcc", "remove the attribute 'thiscall'"},
    {"x86_vectorcallcc", "remove the attribute 'vectorcall'"},
    {"x86_regcallcc", "remove the attribute 'regcall'"},
    {"x86_intrcc", "remove the attribute 'interrupt', and write the handler's entry in assembly"},
    {"preserve_mostcc", "remove the attribute 'preserve_most'"},
    {"preserve_allcc", "remove the attribute 'preserve_all'"},
    {"preserve_nonecc", "remove the attribute 'preserve_none'"},

    // Attributes and module flags.
    {"use-soft-float", SoftFloat},
    {"no_caller_saved_registers", Convention},
    {"no_callee_saved_registers", Convention},
    {"interrupt", Convention},
    {"split-stack", "compile without -fsplit-stack"},
    {"safestack", "compile without -fsanitize=safe-stack"},
    {"shadowcallstack", "compile without -fsanitize=shadow-call-stack"},
    {"kcfi", KernelCfi, "0"},
    {"kcfi-offset", KernelCfi, "0"},
    {"speculative_load_hardening", "compile without -mspeculative-load-hardening"},
    {"zero-call-used-regs", "compile without -fzero-call-used-regs", "skip"},
    {"fn_ret_thunk_extern", ReturnThunk},
    {"function_return_thunk_extern", ReturnThunk, "0"},
    {"patchable-function", "compile without -fms-hotpatch"},
    {"patchable-function-entry", Patching, "0"},
    {"patchable-function-prefix", Patching, "0"},
    {"patchable-function-entry-section", Patching},
    {"hybrid_patchable", "remove the attribute"},
    {"function-instrument", XRay, "xray-never"},
    {"xray-instruction-threshold", XRay},
    {"mnop-mcount", "compile without -mnop-mcount"},
    {"mrecord-mcount", "compile without -mrecord-mcount"},

    // Target features.
    {"+soft-float", SoftFloat},
    {"-hard-float", SoftFloat},
    {"-fpu", SoftFloat},
    {"-cmov", OldX86},
    {"-cx8", OldX86},
    {"+16bit-mode", "compile without -m16"},
    {"+64bit-mode", "compile without -m64"},
    {"+retpoline", Retpoline},
    {"+retpoline-external-thunk", Retpoline},
    {"+retpoline-indirect-branches", Retpoline},
    {"+retpoline-indirect-calls", Retpoline},
    {"+harden-sls-ijmp", StraightLine},
    {"+harden-sls-ret", StraightLine},
    {"+lvi-cfi", "compile without -mlvi-cfi, -mlvi-hardening and -mseses"},
    {"+lvi-load-hardening", "compile without -mlvi-hardening"},
    {"+seses", "compile without -mseses"},
    {"+spe", Spe},
    {"+efpu2", Spe},
    {"+longcall", "compile without -mlongcall"},
    {"+rop-protect", "compile without -mrop-protect"},

    // Metadata of a global that is more than information.
    {"!associated", NoSection},
    {"!exclude", NoSection},
    {"!kcfi_type", KernelCfi},
    {"!func_sanitize", "compile without -fsanitize=function"},
    {"!pcsections", "compile without -fexperimental-sanitize-metadata"},
    {"!callgraph", "compile without -fexperimental-call-graph-section"},
};

const Refusal *findRefusal(std::string_view word) {
  const Refusal *found = std::ranges::find(Refusals, word, &Refusal::word);
  return found == std::end(Refusals) ? nullptr : found;
}

} // namespace

bool isRefusable(std::string_view name) { return findRefusal(name) != nullptr; }

void refuseIfUnsupported(std::string_view name, std::string_view value, SourceLocation where) {
  if (const Refusal *refusal = findRefusal(name); refusal && value != refusal->harmlessValue)
    fail(where, "'{}' is not supported: {}", name, refusal->advice);
}

void Lexer::refuseIfUnsupported() const {
  if (!is(TokenKind::Word))
    return;
  ir::refuseIfUnsupported(token.text, {}, location());
  bool isKnownConvention = token.isBetween(Keyword::CConvention, Keyword::ColdConvention);
  bool isNumberedConvention =
      token.text.starts_with("cc") &&
      token.text.find_first_not_of("0123456789", 2) == std::string_view::npos;
  if ((token.text.ends_with("cc") && !isKnownConvention) || isNumberedConvention)
    fail(location(), "'{}' is not supported: {}", token.text, Convention);
}

} // namespace dagwood::ir
