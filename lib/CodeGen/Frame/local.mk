## Frames and unwinding.
libdagwood_a_SOURCES += lib/CodeGen/Frame/Attributes.cpp
libdagwood_a_SOURCES += lib/CodeGen/Frame/FrameLayout.cpp
libdagwood_a_SOURCES += lib/CodeGen/Frame/FrameWriter.cpp
libdagwood_a_SOURCES += lib/CodeGen/Frame/Unwind.cpp
