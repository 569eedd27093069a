"""Layers in plain JAX. `scripts/tox -e layers` lowers them to the programs of `cases/layers/`.

To add one:

1. Write it in this package, and add a row to that file's `LAYERS`. The row gives each argument's size and how its
   values are drawn.
2. Run that command, and commit what it writes. A test fails if a file is stale, as it may be after an upgrade of jax.
"""
