"""Contexts that put another op just after each of a program's results."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from cases.contexts.transforms.conversions import other_kind, other_width
from cases.contexts.transforms.record import Context, Need
from cases.contexts.transforms.stage import Stage, some_order, staged
from reference.ir.element_types import PRED
from reference.ir.shapes import ArrayShape, other_axes
from reference.transforms.tensors import Tensor, concatenate, full, hlo

# From a result to what is returned in its place.
Sink: TypeAlias = Callable[[Stage, Tensor], Tensor]


def into(sink: Sink, needs: Need = Need.NOTHING) -> Context:
    return staged(partial(_drained, sink), needs)


def _drained(sink: Sink, stage: Stage) -> list[Tensor]:
    return [sink(stage, each) if each.size else each for each in stage.results(stage.arguments())]


def _of_rank(least: int, x: Tensor) -> Tensor:
    """With leading axes of size 1, if it has too few."""
    return x.reshape(*[1] * (least - x.ndim), *x.shape)


def _some_axis(stage: Stage, x: Tensor) -> int:
    return int(stage.random.integers(x.ndim))


def _transpose(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(2, x)
    return x.transpose(*some_order(stage.random, x.ndim))


def _reshape(stage: Stage, x: Tensor) -> Tensor:
    forms = [(x.size,), x.shape[::-1], (*x.shape[:1], 1, *x.shape[1:])]
    others = [dims for dims in forms if dims != x.shape]
    return x.reshape(*others[stage.random.integers(len(others))])


def _slice(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(1, x)
    strided = stage.random.integers(x.ndim + 1)
    return x[tuple(slice(int(size > 1), size, 1 + int(axis == strided)) for axis, size in enumerate(x.shape))]


def _dynamic_slice(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(1, x)
    starts = [int(size > 1) for size in x.shape]
    sizes = [size - start for size, start in zip(x.shape, starts, strict=True)]
    return hlo("dynamic-slice", x, *stage.starts(starts), dynamic_slice_sizes=sizes)


def _reverse(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(1, x)
    return hlo("reverse", x, dimensions=[_some_axis(stage, x)])


def _broadcast(stage: Stage, x: Tensor) -> Tensor:
    axis = int(stage.random.integers(x.ndim + 1))
    shape = ArrayShape(x.type, (*x.shape[:axis], 2, *x.shape[axis:]))
    return hlo("broadcast", x, shape=shape, dimensions=other_axes(shape.rank, (axis,)))


def _pad(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(1, x)
    spread = stage.random.integers(x.ndim + 1)
    widths = [(1, 0, 1) if axis == spread else (0, 1, 0) for axis in range(x.ndim)]
    return x.pad(widths, int(stage.random.integers(2)))


def _concatenate(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(1, x)
    parts = [x, stage.modest(x.type, x.shape)]
    return concatenate(parts if stage.random.integers(2) else parts[::-1], _some_axis(stage, x))


def _update_of_zeros(stage: Stage, x: Tensor) -> Tensor:
    x = _of_rank(1, x)
    ground = full([size + 1 for size in x.shape], 0, x.type)
    return hlo("dynamic-update-slice", ground, x, *stage.starts([1] * x.ndim))


def _updated(stage: Stage, x: Tensor) -> Tensor:
    """The result is the array that is updated, which a compiler may do in place."""
    x = _of_rank(1, x)
    update = stage.modest(x.type, tuple(max(1, size // 3) for size in x.shape))
    return hlo("dynamic-update-slice", x, update, *stage.starts([size // 2 for size in x.shape]))


def _convert(stage: Stage, x: Tensor) -> Tensor:
    return x.astype(other_width(x.type))


def _to_other_kind(stage: Stage, x: Tensor) -> Tensor:
    return hlo("real", x) if x.type.is_complex else x.astype(other_kind(x.type))


def _reduce(stage: Stage, x: Tensor) -> Tensor:
    """Along the shortest axis, so that most elements still count. A maximum adds no rounding."""
    x = _of_rank(2, x)
    axes = [x.shape.index(min(x.shape))]
    if x.type.is_complex or x.type is PRED:
        return x.reduce("add", 0, axes)
    lowest = float("-inf") if x.type.has_infinity else x.type.lowest
    return x.reduce("maximum", lowest, axes)


def _several_users(stage: Stage) -> list[Tensor]:
    """A compiler must then keep each result, or compute it again for each user."""
    results = stage.results(stage.arguments())
    return [*results, *(_reverse(stage, each) for each in results), *(_convert(stage, each) for each in results)]


CONTEXTS = {
    "into-transpose": into(_transpose),
    "into-reshape": into(_reshape),
    "into-slice": into(_slice),
    "into-dynamic-slice": into(_dynamic_slice),
    "into-reverse": into(_reverse),
    "into-broadcast": into(_broadcast),
    "into-pad": into(_pad),
    "into-concatenate": into(_concatenate),
    "into-zeros": into(_update_of_zeros),
    "into-update": into(_updated),
    "into-convert": into(_convert),
    "into-other-kind": into(_to_other_kind),
    "into-reduce": into(_reduce),
    "into-several": staged(_several_users),
}
