"""Runs -check-rules over many inputs, and over compilers that are wrong on purpose."""
