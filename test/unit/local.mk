## Unit tests. A suite registers itself, so a new file needs only its line here.
if HAVE_CPPUNIT
check_PROGRAMS += unit-tests
endif
unit_tests_LDADD = $(LDADD) $(CPPUNIT_LIBS)
unit_tests_SOURCES = test/unit/Main.cpp
unit_tests_SOURCES += test/unit/MachineVerifierTest.cpp
unit_tests_SOURCES += test/unit/AllocationTest.cpp
unit_tests_SOURCES += test/unit/CoalescerTest.cpp
unit_tests_SOURCES += test/unit/LocalSpillerTest.cpp
unit_tests_SOURCES += test/unit/IntervalSplittingTest.cpp
unit_tests_SOURCES += test/unit/ControlFlowTest.cpp
unit_tests_SOURCES += test/unit/DebugLinesTest.cpp
unit_tests_SOURCES += test/unit/LazyReaderTest.cpp
unit_tests_SOURCES += test/unit/MutationTest.cpp
unit_tests_SOURCES += test/unit/ReaderTest.cpp
unit_tests_SOURCES += test/unit/VerifierTest.cpp
unit_tests_SOURCES += test/unit/WideIntTest.cpp
unit_tests_SOURCES += test/unit/SelectionDAGTest.cpp
unit_tests_SOURCES += test/unit/LibraryTest.cpp
unit_tests_SOURCES += test/unit/CombinerTest.cpp
unit_tests_SOURCES += test/unit/KnownBitsTest.cpp
unit_tests_SOURCES += test/unit/ProvenanceTest.cpp
unit_tests_SOURCES += test/unit/ChildProcessTest.cpp
unit_tests_SOURCES += test/unit/RuleCheckerTest.cpp
unit_tests_SOURCES += test/unit/StandInTest.cpp
unit_tests_SOURCES += test/unit/RetargetTest.cpp
unit_tests_SOURCES += docs/examples/RiscV.cpp
unit_tests_SOURCES += test/unit/ExamplePassTest.cpp
unit_tests_SOURCES += docs/examples/SameArms.cpp
unit_tests_SOURCES += test/unit/InvokeTest.cpp
