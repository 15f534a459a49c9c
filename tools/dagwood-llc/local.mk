## dagwood-llc: IR in, assembly out.
