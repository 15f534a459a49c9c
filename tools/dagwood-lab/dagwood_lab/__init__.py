"""dagwood-lab: hands out the labs in book/labs, and grades them."""
