/// \file
/// The tables by which a personality routine finds a function's landing pads.
///
/// They hold no address, only distances, so they are the same whether or not the code can move. A
/// type or a personality may be in another image, so they reach it by way of a slot in this one.
#pragma once

#include "dagwood/CodeGen/Machine/MachineFunction.h"
#include "dagwood/IR/Module.h"

#include <string>

namespace dagwood {

/// How DWARF says that a pointer is written as its signed 32-bit distance from where it stands.
inline constexpr unsigned ByDistance = 0x1B;
/// The same, where that is the distance to a slot that holds the pointer.
inline constexpr unsigned BySlot = 0x80 | ByDistance;

/// The label of the slot that holds the address of \p symbol.
std::string slotName(const Symbol &symbol);
/// The labels of the first instruction of \p function, and of its table.
std::string startName(const MachineFunction &function);
std::string tableName(const MachineFunction &function);

/// Appends the table of \p function, if it has landing pads.
void printExceptionTable(std::string &out, const MachineFunction &function);
/// Appends the slots of every type and personality that the tables of \p module may name.
void printExceptionSlots(std::string &out, const ir::Module &module);

} // namespace dagwood
