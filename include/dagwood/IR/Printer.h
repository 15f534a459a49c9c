/// \file
/// Prints IR as text that both the reader and `llvm-as` accept.
#pragma once

#include <string>

namespace dagwood::ir {

class Module;
struct Block;
struct Function;

void print(const Module &module, std::string &out);

/// Appends the declaration or definition of \p function to \p out.
void print(const Function &function, std::string &out);

/// Appends the label and instructions of \p block, which belongs to \p function, to \p out. Names
/// are those of the whole function, so this takes time in proportion to the function's size.
void print(const Function &function, const Block &block, std::string &out);

/// The label of \p block without its `%`: its name in the input, or one made from its id.
std::string labelOf(const Block &block);

} // namespace dagwood::ir
