#include <assert.h>
#include <stdint.h>

int sign_is_zero(int), sign_of_other_width(int);

int main(void) { assert(sign_is_zero(-1) == 127 && sign_of_other_width(0xffff) == -129); }
