## The pass table.
