## Headers that are parsed once, and not once for each file.
LIBRARY_OBJECTS = $(libdagwood_a_OBJECTS)
IR_OBJECTS = $(filter lib/IR/% lib/Transforms/%,$(LIBRARY_OBJECTS))
CODEGEN_OBJECTS = $(filter lib/CodeGen/%,$(LIBRARY_OBJECTS))
DAG_OBJECTS = $(filter lib/SelectionDAG/% lib/Target/% lib/Inspect/% lib/Driver/%,$(LIBRARY_OBJECTS))
DAG_OBJECTS += $(dagwood_llc_OBJECTS) $(unit_tests_OBJECTS)

$(IR_OBJECTS): precompiled/IR.h.gch
$(CODEGEN_OBJECTS): precompiled/CodeGen.h.gch
$(DAG_OBJECTS): precompiled/SelectionDAG.h.gch
$(IR_OBJECTS) $(CODEGEN_OBJECTS) $(DAG_OBJECTS): private AM_CPPFLAGS += \
  $(USE_PRECOMPILED) -include $(basename $(filter %.gch,$^))

## A compiler that cannot use the result, as after a change of flags, reads the header beside it.
## gcc would write into the old one, which a chapter's kept build may share, so that goes first.
precompiled/%.h.gch: lib/Precompiled/%.h
	$(AM_V_GEN)rm -f $@ && $(MKDIR_P) precompiled && echo '#include "$<"' >precompiled/$*.h && \
	  $(CXXCOMPILE) -x c++-header -MD -MP -MT $@ -MF precompiled/$*.d -c precompiled/$*.h -o $@
-include $(wildcard precompiled/*.d)
CLEAN_FOLDERS += precompiled
