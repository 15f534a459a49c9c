## Unit tests. A suite registers itself, so a new file needs only its line here.
if HAVE_CPPUNIT
check_PROGRAMS += unit-tests
endif
unit_tests_LDADD = libdagwood.la $(CPPUNIT_LIBS)
unit_tests_SOURCES = test/unit/Main.cpp
unit_tests_SOURCES += test/unit/MachineVerifierTest.cpp # ch03
unit_tests_SOURCES += test/unit/AllocationTest.cpp # ch04
unit_tests_SOURCES += test/unit/CoalescerTest.cpp # ch12
unit_tests_SOURCES += test/unit/LocalSpillerTest.cpp # ch12
unit_tests_SOURCES += test/unit/IntervalSplittingTest.cpp # ch15
unit_tests_SOURCES += test/unit/ControlFlowTest.cpp
unit_tests_SOURCES += test/unit/DebugLinesTest.cpp # ch16
unit_tests_SOURCES += test/unit/MutationTest.cpp # ch16
unit_tests_SOURCES += test/unit/ReaderTest.cpp
unit_tests_SOURCES += test/unit/VerifierTest.cpp
unit_tests_SOURCES += test/unit/WideIntTest.cpp
unit_tests_SOURCES += test/unit/SelectionDAGTest.cpp # ch02
unit_tests_SOURCES += test/unit/LibraryTest.cpp # ch04
unit_tests_SOURCES += test/unit/CombinerTest.cpp # ch09
unit_tests_SOURCES += test/unit/KnownBitsTest.cpp # ch10
unit_tests_SOURCES += test/unit/ProvenanceTest.cpp # ch17
unit_tests_SOURCES += test/unit/ChildProcessTest.cpp # ch17
unit_tests_SOURCES += test/unit/RuleCheckerTest.cpp # ch17
