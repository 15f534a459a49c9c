/// \file
/// The headers that most files up to lib/Transforms use. The Makefile compiles each file of this
/// folder once, and gives the result to the files of its layers. No file may rely on that: `make
/// lint` checks each without it.
///
/// The compiler instantiates anew, for each file, whatever the inline functions of these headers
/// use. So a function that changes a container belongs in a source file.
#include "dagwood/IR/Builder.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Pass.h"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <functional>
#include <numeric>
