"""Sort on whole arrays: by keys where the comparator has them, and else by a sorting network."""

from collections.abc import Hashable, Iterator
from typing import TypeVar

import numpy as np

from reference.ir.element_types import Array, total_order, type_of, widen
from reference.ir.module import Computation, Instruction
from reference.ir.op import Region
from reference.ir.syntax.literals import format_literal
from reference.kernels.folding import Results
from reference.ops import OPS
from reference.ops.reduction import one_or_tuple
from reference.ops.sorting import literal_order

_Value = TypeVar("_Value")

_DESCENDS = {"LT": False, "LE": False, "GT": True, "GE": True}


def fast_sort(*operands: Array, dimensions: tuple[int], is_stable: bool, to_apply: Region) -> Results:
    rows = [np.moveaxis(operand, dimensions[0], -1) for operand in operands]
    order = fast_order(rows, to_apply)
    return one_or_tuple([np.moveaxis(np.take_along_axis(row, order, -1), -1, dimensions[0]) for row in rows])


def fast_order(rows: list[Array], comparator: Region) -> Array:
    """Where a NaN makes the comparator inconsistent, the result depends on the algorithm, so the literal one runs."""
    if comparator.is_elementwise and rows[0].size:
        keys = _keys(rows, comparator)
        if keys is not None:
            return stable_order(keys)
        order = _by_network(rows, comparator)
        if not is_unordered([np.take_along_axis(row, order, -1) for row in rows], comparator).any():
            return order
    return literal_order(rows, comparator)


def stable_order(keys: Array) -> Array:
    """Along the last axis. NumPy sorts whole numbers with vector instructions, so each takes its place along."""
    if keys.dtype == np.float32:
        keys = total_order(keys + np.float32(0))
    place_bits = (keys.shape[-1] - 1).bit_length()
    if not _leaves_room(keys, place_bits):
        return np.argsort(keys, axis=-1, kind="stable")
    packed = keys.astype(np.int64, order="C") << place_bits | np.arange(keys.shape[-1])
    packed.sort()
    return packed & (2**place_bits - 1)


def _leaves_room(keys: Array, place_bits: int) -> bool:
    """Whether each key fits in an s64 together with its place."""
    if keys.dtype.kind not in "iu" or not keys.size:
        return False
    largest = max(-int(keys.min()), int(keys.max()))
    return largest.bit_length() + place_bits <= 63


def is_unordered(rows: list[Array], comparator: Region) -> Array:
    """For each sorted row, whether a NaN that the comparator reads ties with a number."""
    read = {each.attributes["number"] // 2 for each in comparator.computation.live if each.is_parameter}
    mixed = np.zeros(rows[0][..., 1:].shape, bool)
    for number in read:
        nan = rows[number] != rows[number]
        mixed |= nan[..., 1:] != nan[..., :-1]
    if mixed.any():
        mixed &= _ties(comparator, [row[..., :-1] for row in rows], [row[..., 1:] for row in rows])[0]
    return np.asarray(mixed.any(axis=-1))


def interleaved(left: list[_Value], right: list[_Value]) -> Iterator[_Value]:
    return (value for pair in zip(left, right, strict=True) for value in pair)


def _ties(comparator: Region, left: list[Array], right: list[Array]) -> tuple[Array, Array]:
    """Where two elements tie, and where else the right one goes first."""
    backward = comparator(*interleaved(right, left))
    return comparator(*interleaved(left, right)) == backward, backward


def _keys(rows: list[Array], comparator: Region) -> Array | None:
    """Applies if the comparator is compare(key(a), key(b)), with one function on both sides."""
    root = comparator.computation.root
    if root.op is not OPS["compare"] or root.attributes["direction"] not in _DESCENDS:
        return None
    form_of, sides = _forms_and_sides(comparator.computation)
    a, b = root.operands
    if form_of[a] != form_of[b] or (sides[a], sides[b]) not in (({0}, {1}), ({1}, {0})):
        return None
    keys = np.broadcast_to(comparator.up_to(a)(*interleaved(rows, rows)), rows[0].shape)
    if root.attributes["type"] == "TOTALORDER":
        keys = total_order(keys)
    elif type_of(keys).is_complex or (keys != keys).any():
        return None
    keys = widen(keys)
    if _DESCENDS[root.attributes["direction"]] == (sides[a] == {0}):
        return np.asarray(-keys if keys.dtype.kind == "f" else ~keys)
    return keys


def _forms_and_sides(comparator: Computation) -> tuple[dict[Instruction, int], dict[Instruction, set[int]]]:
    """Values have the same form if they are the same function of an element. Its side is 0 for left, 1 for right."""
    forms: dict[Hashable, int] = {}
    form_of: dict[Instruction, int] = {}
    sides: dict[Instruction, set[int]] = {}
    for each in comparator.live:
        if each.is_parameter:
            form, side = divmod(each.attributes["number"], 2)
            sides[each] = {side}
        else:
            details = format_literal(each.attributes["value"]) if each.is_constant else (*each.attributes.items(),)
            form = each.op, each.shape, details, *(form_of[operand] for operand in each.operands)
            sides[each] = set().union(*(sides[operand] for operand in each.operands))
        form_of[each] = forms.setdefault(form, len(forms))
    return form_of, sides


def _by_network(rows: list[Array], comparator: Region) -> Array:
    """Batcher's bitonic network, with ties broken by place. Pairs that reach past the end are left out."""
    length = rows[0].shape[-1]
    places = np.arange(length)
    values = [np.array(np.moveaxis(each, -1, 0)) for each in (*rows, np.broadcast_to(places, rows[0].shape))]
    for stage in range(1, (length - 1).bit_length() + 1):
        for mask in (2**stage - 1, *(2**step for step in reversed(range(stage - 1)))):
            low = places[(places < places ^ mask) & (places ^ mask < length)]
            left = [each[low] for each in values]
            right = [each[low ^ mask] for each in values]
            ties, backward = _ties(comparator, left[:-1], right[:-1])
            swaps = np.where(ties, right[-1] < left[-1], backward)
            for each, a, b in zip(values, left, right, strict=True):
                each[low] = np.where(swaps, b, a)
                each[low ^ mask] = np.where(swaps, a, b)
    return np.moveaxis(values[-1], 0, -1)
