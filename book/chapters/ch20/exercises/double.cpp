#include <cstdio>

extern "C" int attempt(int fallback);
extern "C" int risky(int) { throw 2.5; }

int main() {
  try {
    attempt(42);
  } catch (double number) {
    std::printf("main caught %g\n", number);
  }
}
