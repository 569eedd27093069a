"""Vectorized kernels, one op at a time. Each is tested against its literal definition, and the bounds trust them."""
