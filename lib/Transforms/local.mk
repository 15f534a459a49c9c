## Passes from IR to IR.
# Passes from IR to IR.
