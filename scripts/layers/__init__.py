"""Layers in plain JAX. `scripts/tox -e layers` lowers them to the programs of `cases/layers/`."""
