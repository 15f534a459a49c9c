## The sweep over clang's flags. It takes minutes, so no suite runs it.
RUNNERS += flag-sweep
