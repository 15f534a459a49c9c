"""Writes random modules of LLVM IR that run, end quickly, and have exactly one right output.

`program` puts a module together from the steps that the other files define. A step adds a few
instructions to a function, and offers the result to later steps. Each step keeps three promises:

- It has no undefined behaviour, and the values that it offers are never poison or undef.
- Its results are the same on both targets, though its text may depend on the byte order.
- It draws the same random numbers for either byte order.
"""
