## dagwood-cc: C in, program out.
