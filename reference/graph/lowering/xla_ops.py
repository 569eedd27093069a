"""Ops that spell an HLO instruction, with functions of the graph as its computations."""

import numpy as np

from reference.graph import checks
from reference.graph.record import lowering
from reference.graph.walker import Walker
from reference.ir.element_types import Array
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape
from reference.ir.window import Window, make_window
from reference.transforms.tensors import Tensor, hlo, region


def _on_two_scalars(walker: Walker, name: str, like: Tensor) -> Module:
    def body(*pair: Tensor) -> Tensor:
        results = walker.call(name, pair)
        checks.require(len(results) == 1, f"the function {name} must give one value")
        return results[0]

    return region(name, body, *[ArrayShape(like.type)] * 2)


def _window(x: Tensor, sizes: Array, strides: Array, padding: Array, *dilations: Array) -> Window:
    """No dilations stand for ones."""
    checks.shape(padding, (x.ndim, 2), "the padding")
    spacings = (each.tolist() or None for each in dilations)
    return make_window(x.shape, sizes.tolist(), strides.tolist(), padding.tolist(), *spacings)


@lowering("XlaReduceWindow", "T T Tindices! Tindices! Tindices! Tindices! Tindices! -> output:T")
def reduce_window(x: Tensor, init: Tensor, *geometry: Array, computation: str, walker: Walker) -> Tensor:
    sizes, strides, *dilations, padding = geometry
    window = _window(x, sizes, strides, padding, *dilations)
    return hlo("reduce-window", x, init, window=window, to_apply=_on_two_scalars(walker, computation, x))


@lowering("XlaReduce", "T T -> output:T")
def reduce(x: Tensor, init: Tensor, *, dimensions_to_reduce: list[int], reducer: str, walker: Walker) -> Tensor:
    return hlo("reduce", x, init, dimensions=dimensions_to_reduce, to_apply=_on_two_scalars(walker, reducer, x))


@lowering("XlaSelectAndScatter", "T Tindices! Tindices! Tindices! T T -> output:T")
def select_and_scatter(
    x: Tensor,
    sizes: Array,
    strides: Array,
    padding: Array,
    source: Tensor,
    init: Tensor,
    *,
    select: str,
    scatter: str,
    walker: Walker,
) -> Tensor:
    selector = _on_two_scalars(walker, select, x)
    combiner = _on_two_scalars(walker, scatter, x)
    return hlo(
        "select-and-scatter",
        x,
        source,
        init,
        window=_window(x, sizes, strides, padding),
        select=selector,
        scatter=combiner,
    )


@lowering("XlaPad", "T T Tindices! Tindices! Tindices! -> output:T")
def pad(x: Tensor, value: Tensor, *widths: Array) -> Tensor:
    for each in widths:
        checks.shape(each, (x.ndim,), "a padding")
    return x.pad(np.stack(widths, 1).tolist(), value)
