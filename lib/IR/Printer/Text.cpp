/// \file
/// Prints constants and attributes. The recursion is bounded by MaxNesting.
#include "Text.h"

#include "../Spelling.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace dagwood::ir {
namespace {

/// The language writes a float as the double that equals it.
std::uint64_t widen(std::uint32_t bits) {
  auto value = std::bit_cast<float>(bits);
  if (!std::isnan(value))
    return std::bit_cast<std::uint64_t>(static_cast<double>(value));
  // A conversion would make the NaN quiet.
  return std::uint64_t{bits >> 31} << 63 | lowBits(11) << 52 | (bits & lowBits(23)) << 29;
}

std::string floatText(const Type *type, std::uint64_t bits, std::uint64_t extraBits) {
  if (type->kind == TypeKind::X86Fp80)
    return fmt::format("0xK{:04X}{:016X}", extraBits, bits);
  if (type->kind == TypeKind::Half)
    return fmt::format("0xH{:04X}", bits);
  if (type->kind == TypeKind::Fp128)
    return fmt::format("0xL{:016X}{:016X}", bits, extraBits);
  if (type->kind == TypeKind::PpcFp128)
    return fmt::format("0xM{:016X}{:016X}", bits, extraBits);
  if (type->kind == TypeKind::Float)
    bits = widen(static_cast<std::uint32_t>(bits));
  auto value = std::bit_cast<double>(bits);
  std::string decimal = fmt::format("{:e}", value);
  double readBack = 0;
  std::from_chars(decimal.data(), decimal.data() + decimal.size(), readBack);
  bool isExact = std::isfinite(value) && readBack == value;
  return isExact ? decimal : fmt::format("0x{:016X}", bits);
}

std::string integerText(const ConstantInt &integer) {
  if (integer.type->isInteger(1))
    return integer.bits != 0 ? "true" : "false";
  return integer.wideWords ? integer.wide().toString() : std::to_string(integer.signedValue());
}

std::string aggregateText(const Value &constant) {
  const Type *type = constant.type;
  if (const auto *data = constant.as<ConstantData>(); data && type->element->isInteger(8))
    return "c" + quote(data->bytes);
  std::string members;
  Arena scratch;
  for (std::uint64_t index = 0; index < type->count; ++index) {
    appendItem(members, typedConstantText(*memberOf(scratch, constant, index)));
    scratch.reset();
  }
  if (type->isStruct())
    return type->isPacked ? "<{ " + members + " }>" : "{ " + members + " }";
  return type->isVector() ? "<" + members + ">" : "[" + members + "]";
}

std::string expressionText(const ConstantExpression &expression) {
  std::string operands = expression.sourceType ? toString(expression.sourceType) : "";
  for (const Value *operand : expression.operands)
    appendItem(operands, typedConstantText(*operand));
  if (isCast(expression.opcode))
    operands += " to " + toString(expression.type);
  bool compares = expression.opcode == Opcode::ICmp || expression.opcode == Opcode::FCmp;
  return fmt::format("{} {}({})", spelling(expression.opcode),
                     compares ? spelling(expression.predicate) : "", operands);
}

std::string assemblyText(const InlineAsm &assembly) {
  return fmt::format("asm{}{} {}, {}", assembly.hasSideEffects ? " sideeffect" : "",
                     assembly.alignsStack ? " alignstack" : "", quote(assembly.text),
                     quote(assembly.constraints));
}

} // namespace

std::string constantText(const Value &constant) {
  switch (constant.kind) {
  case ValueKind::Integer:
    return integerText(constant.cast<ConstantInt>());
  case ValueKind::Float:
    return floatText(constant.type, constant.cast<ConstantFloat>().bits,
                     constant.cast<ConstantFloat>().extraBits);
  case ValueKind::Zero:
    return constant.type->isPointer() ? "null" : "zeroinitializer";
  case ValueKind::Aggregate:
  case ValueKind::Data:
    return aggregateText(constant);
  case ValueKind::Global:
    return fmt::format("@{}", constant.cast<Global>().name);
  case ValueKind::BlockAddress:
    return fmt::format("blockaddress(@{}, %{})", constant.cast<BlockAddress>().function->name,
                       constant.cast<BlockAddress>().block->name);
  case ValueKind::Expression:
    return expressionText(constant.cast<ConstantExpression>());
  case ValueKind::InlineAsm:
    return assemblyText(constant.cast<InlineAsm>());
  default:
    return "undef";
  }
}

std::string typedConstantText(const Value &constant) {
  return toString(constant.type) + " " + constantText(constant);
}

std::string attributeText(const ParameterAttributes &attributes) {
  std::string text;
  text += attributes.isSignExtended ? " signext" : "";
  text += attributes.isZeroExtended ? " zeroext" : "";
  text += attributes.isInRegister ? " inreg" : "";
  if (attributes.pointee) {
    const char *keyword = attributes.isByValue        ? "byval"
                          : attributes.isStructReturn ? "sret"
                                                      : "elementtype";
    text += fmt::format(" {}({})", keyword, toString(attributes.pointee));
  }
  if (attributes.alignment != 0)
    text += fmt::format(" align {}", attributes.alignment);
  return text;
}

std::string resultText(const Signature &signature) {
  constexpr const char *Conventions[] = {"", " fastcc", " coldcc", " x86_stdcallcc"};
  return Conventions[static_cast<unsigned>(signature.convention)] + attributeText(signature.result);
}

std::string attributeText(const AttributeList &attributes) {
  std::string text;
  for (const Attribute &each : attributes.items) {
    text += ' ' + (each.isQuoted ? quote(each.name) : std::string(each.name));
    if (!each.value.empty())
      text += each.isQuoted ? '=' + quote(each.value) : fmt::format("({})", each.value);
  }
  return text;
}

std::string traitText(const Signature &signature) {
  return fmt::format(
      "{}{}{}{}", signature.isCold ? " cold" : "", signature.isNoReturn ? " noreturn" : "",
      signature.returnsTwice ? " returns_twice" : "", attributeText(signature.attributes));
}

std::string linkageText(const Global &global) {
  std::string text;
  if (global.linkage != Linkage::External && global.linkage != Linkage::AvailableExternally)
    text = fmt::format(" {}", spelling(global.linkage));
  else if (global.isDeclaration() && !global.function)
    text = " external";
  if (global.isInOwnImage)
    text += " dso_local";
  if (global.visibility != Visibility::Default)
    text += fmt::format(" {}", spelling(global.visibility));
  return text;
}

std::string placementText(const Global &global, std::string_view separator) {
  std::string text;
  if (!global.section.empty())
    text += fmt::format("{}section {}", separator, quote(global.section));
  if (!global.comdat.empty())
    text += fmt::format("{}comdat(${})", separator, spellName(global.comdat));
  if (global.alignment != 0)
    text += fmt::format("{}align {}", separator, global.alignment);
  return text;
}

} // namespace dagwood::ir
