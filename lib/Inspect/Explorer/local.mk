## The explorer: what it records, and the page that shows it.
libdagwood_a_SOURCES += lib/Inspect/Explorer/AllocationRecorder.cpp
libdagwood_a_SOURCES += lib/Inspect/Explorer/DAGRecorder.cpp
libdagwood_a_SOURCES += lib/Inspect/Explorer/Layout.cpp
libdagwood_a_SOURCES += lib/Inspect/Explorer/Listings.cpp
libdagwood_a_SOURCES += lib/Inspect/Explorer/Page.cpp
libdagwood_a_SOURCES += lib/Inspect/Explorer/Scenes.cpp
libdagwood_a_SOURCES += lib/Inspect/Explorer/ValueNames.cpp

## The page's own files become strings in the library. A script comes after those that it imports.
PAGE = $(srcdir)/lib/Inspect/Explorer/page
PAGE_STYLES = $(PAGE)/colours.css $(PAGE)/page.css $(PAGE)/graph.css $(PAGE)/registers.css \
  $(PAGE)/narrow.css
PAGE_MODULES = $(PAGE)/dom.js $(PAGE)/focus.js $(PAGE)/model.js $(PAGE)/lineage.js \
  $(PAGE)/selection.js $(PAGE)/address.js $(PAGE)/wording.js $(PAGE)/reasons.js \
  $(PAGE)/decisions.js $(PAGE)/camera.js $(PAGE)/boxes.js $(PAGE)/graph.js $(PAGE)/listings.js \
  $(PAGE)/steps.js $(PAGE)/details.js $(PAGE)/lanes.js $(PAGE)/bars.js $(PAGE)/registers.js \
  $(PAGE)/main.js

nodist_libdagwood_a_SOURCES = explorer-assets.cpp
CLEANFILES += explorer-assets.cpp
explorer-assets.cpp: $(PAGE)/body.html $(PAGE_STYLES) $(PAGE_MODULES)
	$(AM_V_GEN)embed() { echo "extern const char *const $$1 = R\"page("; cat; echo ')page";'; }; \
	{ echo '#pragma GCC diagnostic ignored "-Woverlength-strings"'; \
	  echo 'namespace dagwood::explorer {'; \
	  embed PageBody <$(PAGE)/body.html; \
	  cat $(PAGE_STYLES) | embed PageStyle; \
	  sed -e '/^import .*;$$/d' -e 's/^export //' $(PAGE_MODULES) | embed PageScript; \
	  echo '}'; } >$@.new && mv $@.new $@
