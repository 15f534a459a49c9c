// An exception passes through gcc's frames and Dagwood's in either order, and from one image to
// another. Each frame finds its values again, in whatever registers the others saved.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: try() { target=$1 triple=$2 level=$3; \
// RUN:   cxx="dagwood-c++ --target=$target $level -Wl,-z,text"; \
// RUN:   $triple-g++ -O2 -fPIC -DSIDE=theirs -DOTHER=ours -c %s -o theirs.o && \
// RUN:   $cxx -DSIDE=ours -DOTHER=theirs -DMAIN -fno-pic -no-pie %s theirs.o --run && \
// RUN:   $cxx -DSIDE=theirs -DOTHER=ours -shared %s -o libtheirs.so && \
// RUN:   $cxx -DSIDE=ours -DOTHER=theirs -DMAIN -pie %s -L. -ltheirs -Wl,-rpath,%t --run; }
// RUN: try ppc32 powerpc-linux-gnu -O2
// RUN: try x86 i686-linux-gnu -O2
// RUN: try x86-64 x86_64-linux-gnu -O2
// RUN: try x86-64 x86_64-linux-gnu -O0
struct Failure {
  int passed; // How many frames have caught and checked it.
};
extern volatile int seeds[8];
extern int destroyed;
void ours(int depth), theirs(int depth);

namespace {
struct Counted {
  ~Counted() { ++destroyed; }
};
} // namespace

void SIDE(int depth) {
  if (depth == 0)
    throw Failure{0};
  Counted counted;
  int a = seeds[0] + depth, b = seeds[1] * depth, c = seeds[2] - depth, d = seeds[3] ^ depth;
  long long wide = seeds[4] * 0x100000001LL * depth;
  double x = seeds[5] * 0.5 * depth, y = seeds[6] + 0.25 * depth;
  try {
    OTHER(depth - 1);
  } catch (Failure &failure) {
    failure.passed += a == 1 + depth && b == 2 * depth && c == 3 - depth && d == (4 ^ depth) &&
                      wide == 0x500000005LL * depth && x == 3.0 * depth && y == 7 + 0.25 * depth;
    throw;
  }
}

#ifdef MAIN
volatile int seeds[8] = {1, 2, 3, 4, 5, 6, 7, 8};
int destroyed;

static int framesPassed(void (*first)(int), int depth) {
  try {
    first(depth);
  } catch (const Failure &failure) {
    return failure.passed;
  }
  return -1;
}

int main() {
  return framesPassed(ours, 5) != 5 || framesPassed(theirs, 5) != 5 || destroyed != 10;
}
#endif
