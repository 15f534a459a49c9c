## The 32-bit PowerPC target.
