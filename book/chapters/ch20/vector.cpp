#include <cstdio>
#include <stdexcept>
#include <vector>

int main() {
  std::vector<int> primes = {2, 3, 5};
  try {
    return primes.at(3);
  } catch (const std::out_of_range &) {
    std::printf("only %zu primes\n", primes.size());
  }
}
