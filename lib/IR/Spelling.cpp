/// \file
/// The keywords of the IR's enumerations, and the quoting of names and strings.
#include "Spelling.h"

#include "dagwood/IR/Global.h"
#include "dagwood/IR/Opcode.h"

#include <algorithm>
#include <charconv>

namespace dagwood::ir {

std::string_view spelling(Opcode opcode) {
  // clang-format off
  static constexpr std::string_view Keywords[] = {
      "ret", "br", "br", "switch", "switch", "indirectbr", "resume", "unreachable",
      "add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor",
      "fadd", "fsub", "fmul", "fdiv", "frem",
      "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
      "ptrtoint", "inttoptr", "bitcast",
      "fneg", "freeze", "icmp", "fcmp", "select", "phi",
      "alloca", "load", "store", "getelementptr", "call", "landingpad", "va_arg",
      "extractvalue", "insertvalue", "extractelement", "insertelement", "shufflevector",
      "fence", "cmpxchg", "atomicrmw"};
  // clang-format on
  static_assert(std::size(Keywords) == OpcodeCount);
  return Keywords[static_cast<unsigned>(opcode)];
}

std::string_view spelling(Predicate predicate) {
  static constexpr std::string_view Keywords[] = {
      "false", "oeq", "ogt",  "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult",
      "ule",   "une", "true", "eq",  "ne",  "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"};
  return Keywords[static_cast<unsigned>(predicate)];
}

std::string_view spelling(AtomicOrdering ordering) {
  static constexpr std::string_view Keywords[] = {"",        "unordered", "monotonic", "acquire",
                                                  "release", "acq_rel",   "seq_cst"};
  return Keywords[static_cast<unsigned>(ordering)];
}

std::string_view spelling(AtomicOperation operation) {
  static constexpr std::string_view Keywords[] = {"xchg", "add",  "sub",  "and",  "nand",
                                                  "or",   "xor",  "max",  "min",  "umax",
                                                  "umin", "fadd", "fsub", "fmax", "fmin"};
  return Keywords[static_cast<unsigned>(operation)];
}

std::string_view spelling(Linkage linkage) {
  static constexpr std::string_view Keywords[] = {
      "external", "private",      "internal",   "available_externally",
      "linkonce", "linkonce_odr", "weak",       "weak_odr",
      "common",   "appending",    "extern_weak"};
  return Keywords[static_cast<unsigned>(linkage)];
}

std::string_view spelling(Visibility visibility) {
  static constexpr std::string_view Keywords[] = {"default", "hidden", "protected"};
  return Keywords[static_cast<unsigned>(visibility)];
}

std::string quote(std::string_view bytes) {
  constexpr std::string_view Digits = "0123456789ABCDEF";
  std::string text = "\"";
  for (unsigned char byte : bytes) {
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\')
      text += static_cast<char>(byte);
    else
      text += {'\\', Digits[byte / 16], Digits[byte % 16]};
  }
  return text += '"';
}

std::string unescape(std::string_view text) {
  std::string bytes;
  bytes.reserve(text.size());
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    auto byte = static_cast<unsigned char>(*next++);
    // A backslash that starts no escape stands for itself.
    if (unsigned char code = 0; byte == '\\' && next != end) {
      if (*next == '\\') {
        ++next;
      } else if (end - next >= 2 && std::from_chars(next, next + 2, code, 16).ptr == next + 2) {
        byte = code;
        next += 2;
      }
    }
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

std::string spellName(std::string_view bytes) {
  bool isPlain =
      !bytes.empty() && !isDigit(bytes[0]) && std::ranges::all_of(bytes, isNameCharacter);
  return isPlain ? std::string(bytes) : quote(bytes);
}

} // namespace dagwood::ir
