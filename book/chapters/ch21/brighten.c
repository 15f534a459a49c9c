typedef unsigned char Pixels __attribute__((vector_size(16)));

Pixels brighten(Pixels row) { return row + 10; }
