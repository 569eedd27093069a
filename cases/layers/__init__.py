"""Layers of models and their gradients, as JAX lowers them."""

from cases.case import Case


def cases() -> list[Case]:
    return []
