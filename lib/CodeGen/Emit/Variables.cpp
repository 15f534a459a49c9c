/// \file
/// Printing variables and their initial contents.
///
/// Numbers go out through directives of their own width, so the assembler sees to the byte order.
/// Padding and zeros are never listed, only counted: a huge, mostly empty table costs a few lines.

#include "Directives.h"

#include <algorithm>

namespace dagwood {
namespace {

/// Prints the pieces of one initializer in order of offset, and zeros between them.
class ContentPrinter {
public:
  ContentPrinter(std::string &out, const ir::Global &variable, bool isBigEndian)
      : out(out), variable(variable), isBigEndian(isBigEndian) {}

  /// Prints \p constant, which lies at \p offset. Types nest only so deep, and so does this.
  void print(const ir::Value &constant, std::uint64_t offset) {
    if (constant.isUndef() || ir::isZero(constant))
      return;
    if (const auto *data = constant.as<ir::ConstantData>())
      printData(*data, offset);
    else if (const auto *aggregate = constant.as<ir::ConstantAggregate>())
      printAggregate(*aggregate, offset);
    else if (const auto *integer = constant.as<ir::ConstantInt>())
      printInteger(integer->words(), constant.type->storeSize, offset);
    else if (const auto *number = constant.as<ir::ConstantFloat>())
      printFloat(*number, offset);
    else
      printAddress(constant, offset);
  }

  /// Fills up to \p offset with zeros, and takes the \p size bytes from there as printed.
  void advance(std::uint64_t offset, std::uint64_t size = 0) {
    if (offset > position) {
      out += "\t.zero\t";
      printNumber(out, static_cast<std::int64_t>(offset - position));
      out += '\n';
    }
    position = offset + size;
  }

private:
  void printAggregate(const ir::ConstantAggregate &aggregate, std::uint64_t offset) {
    const ir::Type &type = *aggregate.type;
    if (type.isVector() && type.element->bits != type.element->size * 8)
      return printPackedLanes(aggregate, offset);
    for (std::size_t index = 0; index < aggregate.members.size(); ++index)
      print(*aggregate.members[index], offset + type.offsetOf(index));
  }

  /// A vector has no padding between its lanes, so one of odd integers is one long integer.
  void printPackedLanes(const ir::ConstantAggregate &vector, std::uint64_t offset) {
    std::size_t count = vector.members.size();
    unsigned width = vector.type->element->bits;
    std::vector<std::uint64_t> words(vector.type->bits / 64 + 1);
    for (std::size_t index = 0; index < count; ++index) {
      const auto *lane = vector.members[index]->as<ir::ConstantInt>();
      if (!lane && !vector.members[index]->isUndef())
        failToFold();
      std::size_t at = (isBigEndian ? count - 1 - index : index) * width;
      for (unsigned bit = 0; lane && bit < width; ++bit, ++at)
        words[at / 64] |= (lane->words()[bit / 64] >> bit % 64 & 1) << at % 64;
    }
    printInteger(words, vector.type->storeSize, offset);
  }

  void printData(const ir::ConstantData &data, std::uint64_t offset) {
    constexpr std::uint64_t NumbersPerLine = 8;
    std::uint64_t width = data.type->element->size;
    std::uint64_t count = (data.bytes.find_last_not_of('\0') + width) / width;
    if (width == 1) {
      bool isTerminated = count < data.bytes.size();
      advance(offset, count + (isTerminated ? 1 : 0));
      out += isTerminated ? "\t.asciz\t" : "\t.ascii\t";
      printString(out, data.bytes.substr(0, count));
      out += '\n';
      return;
    }
    advance(offset, count * width);
    for (std::uint64_t index = 0; index < count; ++index) {
      out += index % NumbersPerLine == 0 ? directiveFor(width) : ", ";
      printNumber(out, signExtend(data.elementBits(index), width * 8));
      if ((index + 1) % NumbersPerLine == 0 || index + 1 == count)
        out += '\n';
    }
  }

  void printWord(std::uint64_t bits, std::uint64_t size, std::uint64_t offset) {
    advance(offset, size);
    out += directiveFor(size);
    printNumber(out, signExtend(bits, size * 8));
    out += '\n';
  }

  void printInteger(std::span<const std::uint64_t> words, std::uint64_t size,
                    std::uint64_t offset) {
    if (size <= 8 && std::has_single_bit(size))
      return printWord(words[0], size, offset);
    for (std::uint64_t index = 0; index < size; ++index) {
      std::uint64_t byte = isBigEndian ? size - 1 - index : index;
      printWord(words[byte / 8] >> byte % 8 * 8, 1, offset + index);
    }
  }

  void printFloat(const ir::ConstantFloat &number, std::uint64_t offset) {
    std::uint64_t size = number.type->storeSize;
    printWord(number.bits, std::min<std::uint64_t>(size, 8), offset);
    if (size > 8)
      printWord(number.extraBits, size - 8, offset + 8);
  }

  void printAddress(const ir::Value &constant, std::uint64_t offset) {
    std::optional<ir::LinkTimeValue> value = ir::fold(constant);
    std::uint64_t size = constant.type->storeSize;
    if (value && !value->symbol && !value->subtracted) {
      std::uint64_t bits = static_cast<std::uint64_t>(value->offset) & lowBits(constant.type->bits);
      return printInteger({&bits, 1}, size, offset);
    }
    if (!value || !std::has_single_bit(size))
      failToFold();
    // The linker knows no address wider than a pointer.
    std::uint64_t width =
        value->subtracted ? size : std::min<std::uint64_t>(size, variable.type->size);
    advance(offset + (isBigEndian ? size - width : 0), width);
    out += directiveFor(width);
    if (value->symbol)
      printSymbol(out, *value->symbol, value->offset);
    else
      printNumber(out, value->offset);
    if (value->subtracted) {
      out += '-';
      printSymbol(out, *value->subtracted);
    }
    out += '\n';
  }

  [[noreturn]] void failToFold() const {
    fail(variable.location, "the linker cannot work out the initializer of @{}", variable.name);
  }

  std::string &out;
  const ir::Global &variable;
  bool isBigEndian;
  std::uint64_t position = 0;
};

/// Whether the linker may overlap \p variable with equal strings.
bool isMergeableString(const ir::Global &variable) {
  const auto *data = variable.initializer->as<ir::ConstantData>();
  return data && variable.isUnnamedAddress && variable.isLocal() && variable.comdat.empty() &&
         variable.symbol.alignment == 1 && data->type->element->size == 1 &&
         data->bytes.find('\0') + 1 == data->bytes.size();
}

void printVariable(std::string &out, const ir::Global &variable, bool isBigEndian) {
  std::uint64_t size = variable.valueType->size;
  out += '\n';
  if (variable.linkage == ir::Linkage::Common && !variable.symbol.isThreadLocal) {
    printLinkage(out, variable, "object");
    startDirective(out, ".comm", variable);
    out += fmt::format(", {}, {}\n", std::max<std::uint64_t>(size, 1), variable.symbol.alignment);
    return;
  }
  printSectionOf(out, variable, usualSection(variable));
  printLinkage(out, variable, "object");
  printAlignment(out, variable.symbol.alignment);
  printName(out, variable);
  out += ":\n";
  ContentPrinter contents(out, variable, isBigEndian);
  contents.print(*variable.initializer, 0);
  contents.advance(size);
  if (variable.linkage != ir::Linkage::Private) {
    startDirective(out, ".size", variable);
    out += fmt::format(", {}\n", size);
  }
}

} // namespace

Section usualSection(const ir::Global &variable) {
  if (variable.isConstant)
    return isMergeableString(variable) ? Section{".rodata.str1.1", "aMS", "progbits", 1}
                                       : Section{".rodata", "a"};
  bool isEmpty = variable.initializer->isUndef() || ir::isZero(*variable.initializer);
  return isEmpty ? Section{".bss", "aw", "nobits"} : Section{".data", "aw"};
}

void printVariables(std::string &out, const ir::Module &module) {
  // What is in that section serves only annotations, which are not printed either.
  for (const ir::Global *variable : module.variables)
    if (!variable->isDeclaration() && variable->section != "llvm.metadata")
      printVariable(out, *variable, module.layout.isBigEndian);
}

} // namespace dagwood
