const char *const answers[] = {"no", "yes"};
const int primes[] = {2, 3};
