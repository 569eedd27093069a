"""Making cases from XLA's dumps and from JAX functions."""
