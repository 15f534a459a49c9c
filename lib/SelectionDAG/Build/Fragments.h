/// \file
/// The fragments of the builder's table, one per feature.
///
/// Only Rows.cpp includes this list, so a new feature rebuilds no other.
#pragma once

#include "Rows.h"

namespace dagwood {

BuildRows integerRows();
BuildRows memoryRows();
BuildRows controlRows();
BuildRows aggregateRows();
BuildRows callRows();
BuildRows stackRows();
BuildRows memoryIntrinsicRows();
BuildRows hintRows();
BuildRows floatRows();
BuildRows integerIntrinsicRows();
BuildRows tailCallRows();
RuleList tailCallRules();
BuildRows indirectBranchRows();
BuildRows longDoubleRows();
BuildRows threadLocalRows();
BuildRows vectorRows();
BuildRows vectorArithmeticRows();
BuildRows laneRows();
BuildRows inlineAsmRows();
BuildRows exceptionRows();
BuildRows mustTailRows();
BuildRows pinRows();
RuleList memoryIntrinsicRules();

} // namespace dagwood
