// Forty values live around a loop, which is more than either target has registers.
#define TEN(do, p) do(p##0) do(p##1) do(p##2) do(p##3) do(p##4) \
                   do(p##5) do(p##6) do(p##7) do(p##8) do(p##9)
#define ALL(do) TEN(do, a) TEN(do, b) TEN(do, c) TEN(do, d)
#define DECLARE(v) unsigned v = seed = seed * 69069 + 1;
#define STIR(v) v += carried ^ (v >> 3); carried = v - turn;
#define SUM(v) carried = carried * 33 + v;

int main(void) {
  volatile unsigned seed = 7, turns = 100;
  unsigned carried = 0;
  ALL(DECLARE)
  for (unsigned turn = 0; turn < turns; turn++) {
    ALL(STIR)
  }
  ALL(SUM)
  return carried % 251;
}
