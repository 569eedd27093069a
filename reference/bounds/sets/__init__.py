"""Sets of allowed values, and arithmetic on them."""
