/// \file
/// Reads IR for the tests of the reader, the verifier and the analyses.
#pragma once

#include "dagwood/IR/Module.h"
#include "dagwood/IR/Reader.h"
#include "dagwood/IR/Verifier.h"

#include <cppunit/extensions/HelperMacros.h>

namespace dagwood::ir {

/// A fixture that holds one module, and the text that it points into.
class IRFixture : public CppUnit::TestFixture {
protected:
  /// Reads and verifies \p source. Without a layout of its own it gets PowerPC's.
  Module &read(std::string source) {
    module.reset();
    text = std::move(source);
    module =
        readModule(text, [](const ModuleHeader &) { return std::string_view("E-p:32:32-i64:64"); });
    verify(*module);
    return *module;
  }

  /// Checks that \p source is refused with a place, and a message that contains \p expected.
  void assertRefused(const std::string &source, const std::string &expected) {
    try {
      read(source);
    } catch (const CompileError &error) {
      std::string message = error.what();
      CPPUNIT_ASSERT_MESSAGE(message + "\ndoes not contain: " + expected,
                             message.find(expected) != message.npos);
      CPPUNIT_ASSERT_MESSAGE(message + "\nhas no place", error.location.isKnown());
      return;
    }
    CPPUNIT_FAIL("accepted: " + source);
  }

  /// The same, for the body of a function that takes `i32 %x`, `i1 %c` and `ptr %p`.
  void assertBodyRefused(const std::string &body, const std::string &expected) {
    assertRefused("define void @f(i32 %x, i1 %c, ptr %p) {\n" + body + "\nret void }", expected);
  }

  std::string text;
  std::unique_ptr<Module> module;
};

} // namespace dagwood::ir
