// The half of abi.c that gcc compiles.
#define SIDE(name) gcc_##name
#define OTHER(name) dagwood_##name
#include "abi.h"
