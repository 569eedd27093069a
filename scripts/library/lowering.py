"""From each call to the StableHLO text of it, in each of its types, and of its gradient."""

from collections.abc import Callable
from functools import partial

from reference.ir.element_types import BY_NAME
from scripts.layers.lowering import text_of
from scripts.library import (
    arithmetic,
    arranging,
    control,
    indexing,
    networks,
    products,
    sampling,
    scientific,
    searching,
    statistics,
)

_MODULES = arithmetic, arranging, control, indexing, networks, products, sampling, scientific, searching, statistics


def programs() -> dict[str, Callable[[], str]]:
    """By the name of its file, what makes each program."""
    found: dict[str, Callable[[], str]] = {}
    for module in _MODULES:
        for key, call in module.CALLS.items():
            name, form = key.split("/")
            for type_name in call.types:
                lower = partial(text_of, call.layer, BY_NAME[type_name].dtype.name)
                found[f"{name}.{type_name}.{form}.mlir"] = partial(lower, is_gradient=False)
                if call.layer.has_gradient and type_name == call.types[0]:
                    found[f"{name}.{type_name}.{form}-gradient.mlir"] = partial(lower, is_gradient=True)
    return found
