"""Measures Dagwood beside llc: compile time, memory, scaling, and the code it writes."""
