int visits = 41;
int log_book[1000];
const int primes[100] = {2, 3, 5};
int *latest = &log_book[2];
