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
BuildRows aggregateRows();        // ch05
BuildRows callRows();             // ch05
BuildRows stackRows();            // ch05
BuildRows memoryIntrinsicRows();  // ch05
BuildRows hintRows();             // ch04
BuildRows floatRows();            // ch07
BuildRows integerIntrinsicRows(); // ch07
BuildRows tailCallRows();         // ch15
RuleList tailCallRules();         // ch15
BuildRows indirectBranchRows();   // ch16
BuildRows longDoubleRows();       // ch16
BuildRows threadLocalRows();      // ch16
BuildRows vectorRows();           // ch16
BuildRows inlineAsmRows();        // ch16
RuleList memoryIntrinsicRules();  // ch05

} // namespace dagwood
