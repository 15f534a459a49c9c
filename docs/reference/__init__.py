"""`make docs`: the Doxygen reference."""
