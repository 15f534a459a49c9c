## The 32-bit X86 target.
