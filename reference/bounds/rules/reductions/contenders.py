"""The elements that an argmax or an argmin may choose. Few of a vocabulary's logits are, and the rest need no fold."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from reference.bounds.rules.reductions.groups import ABSENT
from reference.bounds.sets.allowed import Bound, Known, as_plain
from reference.bounds.sets.intervals import hull_of
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array
from reference.ir.module import Computation
from reference.kernels.selection import search_of
from reference.kernels.table import fast_domain


def contenders_among(reducer: Computation, inputs: Sequence[Bound]) -> Callable[[Array], Array] | None:
    """A function from `Groups.members` to fewer rows, in the same order. None for any other reduction."""
    if len(inputs) != 2 or not isinstance(inputs[1], Known):
        return None
    values = as_plain(inputs[0])
    search = values and search_of(Interpreter(fast_domain).plan(reducer), values.element, inputs[1].array.dtype)
    if not values or not search:
        return None
    low, high = hull_of(values.intervals)
    if search is np.argmin:
        low, high = -high, -low
    # Flushing can make two subnormals tie.
    return partial(_contenders, np.ravel(low), np.ravel(high) + 2 * values.element.smallest_normal)


def _contenders(low: Array, high: Array, members: Array) -> Array:
    is_real = members != ABSENT
    to_beat = np.where(is_real, low[members], -np.inf).max(axis=0)
    contends = is_real & (high[members] >= to_beat)
    rows = np.argsort(~contends, axis=0, kind="stable")[: max(1, contends.sum(axis=0).max())]
    return np.take_along_axis(np.where(contends, members, ABSENT), rows, axis=0)
