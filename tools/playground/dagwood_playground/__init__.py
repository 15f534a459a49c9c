"""Packs the playground: its scripts, its WebAssembly and its headers, as a static site."""
