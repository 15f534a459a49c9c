## The playground: the library as WebAssembly, and a page that runs it. Nothing else needs it but
## the book. Its parts are made in playground.d, and the site in html/playground.
PLAYGROUND = $(srcdir)/tools/playground

## Debian's Emscripten is too old. These libraries are only headers, which suit any machine.
EMSCRIPTEN = $(abs_builddir)/conda/emscripten
EMXX = PATH='$(EMSCRIPTEN)/bin':"$$PATH" em++
conda/emscripten/bin/em++:
	$(CONDA_CREATE) '$(EMSCRIPTEN)' emscripten=4.0.9 fmt=12.2 tsl_robin_map=1.4 nlohmann_json=3.12
	touch $@

WASM_FLAGS = -Os -fwasm-exceptions
WASM_COMPILE = $(EMXX) $(WASM_FLAGS) -std=c++20 -ffp-contract=off -I$(srcdir)/include \
  -idirafter '$(EMSCRIPTEN)/include' -DPACKAGE_VERSION='"$(VERSION)"' -MMD -MP \
  -DFMT_DEPRECATED_HEAVY_CORE -Wno-deprecated-declarations
wasm = $(addprefix playground.d/,$(1))
WASM_OBJECTS = $(call wasm,$(LIBRARY_OBJECTS) tools/dagwood-llc/CommandLine.o \
  tools/playground/Bindings.o)

playground.d/%.pch: lib/Precompiled/%.h conda/emscripten/bin/em++
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(WASM_COMPILE) -fpch-instantiate-templates -MF $@.d \
	  -x c++-header $< -o $@
$(call wasm,$(IR_OBJECTS)): playground.d/IR.pch
$(call wasm,$(IR_OBJECTS)): private WASM_COMPILE += -include $(PLAYGROUND)/FloatChars.h
$(call wasm,$(CODEGEN_OBJECTS)): playground.d/CodeGen.pch
$(call wasm,$(filter $(LIBRARY_OBJECTS),$(DAG_OBJECTS))): playground.d/SelectionDAG.pch
$(WASM_OBJECTS): playground.d/%.o: %.cpp conda/emscripten/bin/em++
	$(AM_V_CXX)$(MKDIR_P) $(@D) && \
	  $(WASM_COMPILE) $(addprefix -include-pch ,$(filter %.pch,$^)) -c $< -o $@
-include $(wildcard $(WASM_OBJECTS:.o=.d) playground.d/*.pch.d)

## The part of {fmt} that its package has only as native code. Only the linker may optimise it,
## since no function is used yet.
playground.d/fmt.o: conda/emscripten/bin/em++
	$(AM_V_CXX)$(MKDIR_P) $(@D) && $(WASM_COMPILE) -DFMT_HEADER_ONLY -femit-all-decls -flto \
	  -Xclang -disable-llvm-passes -x c++ -c '$(EMSCRIPTEN)/include/fmt/format.h' -o $@

## This writes dagwood.wasm too. The stack is as large as a native program's. Past -O1, a link
## needs a newer Binaryen than the package has.
playground.d/dagwood.js: $(WASM_OBJECTS) playground.d/fmt.o
	$(AM_V_CXXLD)$(EMXX) $(WASM_FLAGS) -O1 -Wno-version-check $^ -o $@ --no-entry -sEXPORT_ES6 \
	  -sENVIRONMENT=web -sFILESYSTEM=0 -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH \
	  -sEXPORTED_FUNCTIONS=_dagwoodRun,_dagwoodFindTarget,_dagwoodDescribe,_free \
	  -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString

playground.d/package-lock.json: $(PLAYGROUND)/package-lock.json $(PLAYGROUND)/package.json
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cp $^ $(@D) && npm ci --silent --prefix $(@D) || { rm $@; exit 1; }

noinst_SCRIPTS += pack-playground
pack-playground: $(LAUNCHER)
	$(AM_V_GEN)module=dagwood_playground.main file=$@ \
	  path='$(abs_top_srcdir)/tools/playground:$(SOURCE_PYTHON_PATH)'; $(WRITE_LAUNCHER)

playground: pack-playground playground.d/dagwood.js playground.d/package-lock.json
	./pack-playground $(PLAYGROUND_FLAGS)
	@echo 'The playground is in $(abs_builddir)/html/playground/index.html'

## For `make lint`. The checker finds the libraries' types only from a copy that lies beside them.
playground-types: playground.d/package-lock.json
	rm -rf playground.d/copy && cp -R $(PLAYGROUND) playground.d/copy && chmod -R u+w playground.d/copy
	cd playground.d/copy && tsc --noEmit --checkJs --allowJs --strict --skipLibCheck --target es2024 \
	  --module preserve */*.js */*.d.ts

PLAYGROUND_TESTS = DAGWOOD_SITE='$(abs_builddir)/html' \
  PYTHONPATH='$(abs_top_srcdir)/test/explorer:$(abs_top_srcdir)/test/book/site:$(DOCS_PYTHON_PATH)' \
  $(PYTHON_WITH_SELENIUM) -B $(srcdir)/test/playground/playground.py
check-playground: all playground $(GECKODRIVER)
	$(PLAYGROUND_TESTS) sameness
	$(PLAYGROUND_TESTS)
	$(IN_FIREFOX) $(PLAYGROUND_TESTS)

bench-playground: playground $(GECKODRIVER)
	$(PLAYGROUND_TESTS:playground.py=bench.py)
	$(IN_FIREFOX) $(PLAYGROUND_TESTS:playground.py=bench.py)

CLEAN_FOLDERS += playground.d
PHONY_TARGETS += playground playground-types check-playground bench-playground
