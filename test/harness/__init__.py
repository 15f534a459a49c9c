"""Builds programs with Dagwood and with a reference compiler, runs them and compares."""
