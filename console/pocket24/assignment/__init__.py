"""A set of hands that one code names, on paper and on every console, and the receipt for it."""
