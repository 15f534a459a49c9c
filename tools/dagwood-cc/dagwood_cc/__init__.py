"""dagwood-cc: a C compiler made of clang's front end, dagwood-llc and the cross binutils.

Build systems start it hundreds of times, so it imports only modules that load quickly.
"""
