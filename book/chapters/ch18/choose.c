double choose(int way, double x) {
  switch (way) {
  case 0: return x * 1.25;
  case 1: return x + x;
  case 2: return x * x;
  case 3: return 0;
  default: return x;
  }
}
