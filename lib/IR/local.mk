## Types, values, and the reader, printer and verifier of IR.
# The IR: its records, reader, printer and verifier.
