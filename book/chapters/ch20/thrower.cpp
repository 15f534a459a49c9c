#include <cstdio>

extern "C" int attempt(int fallback);
extern "C" int risky(int n) { throw n; }

int main() { std::printf("%d\n", attempt(42)); }
