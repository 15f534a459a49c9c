## Types, values, and the reader, printer and verifier of IR.
