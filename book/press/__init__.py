"""Keeps the book true to the compilers that it describes, and renders it."""
