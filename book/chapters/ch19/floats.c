long double add_long(long double x, long double y) { return x + y; }
long cut_long(long double x) { return x; }
__float128 add_quad(__float128 x, __float128 y) { return x + y; }
_Float16 add_half(_Float16 x, _Float16 y) { return x + y; }
