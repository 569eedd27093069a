"""Reducers that keep the largest or least value with its index, as argmax and argmin do."""

from collections.abc import Callable
from itertools import product

import numpy as np

from reference.ir.element_types import Array, ElementType, type_of, widen
from reference.ir.module import Computation, Instruction
from reference.ir.op import Region
from reference.kernels.blocks import DType
from reference.kernels.folding import Arrays, combine, fold_left
from reference.ops import OPS

_LOGIC = ("and", "or", "xor", "not", "select")


def fold_by_search(reducer: Region, totals: Arrays, rows: Arrays) -> Arrays | None:
    """As `fold_left`. Applies if the indices never fall, and of equal values the reducer keeps the first index."""
    if len(rows) != 2 or not rows[0].size or rows[0].ndim < 2 or not _only_compares_and_picks(reducer.computation):
        return None
    values, indices = rows
    search = _search(reducer, type_of(values), indices.dtype)
    stored = indices[:, *(slice(None if stride else 1) for stride in indices.strides[1:])]
    if search is None or (stored[1:] < stored[:-1]).any():
        return None
    places = search(widen(values), axis=0, keepdims=True)
    found = [np.take_along_axis(row, places, 0)[0] for row in rows]
    results = [np.array(each) for each in combine(reducer, totals, found)]
    # A search stops at a NaN, and cannot tell which of two zeros the reducer keeps.
    unsure = (found[0] != found[0]) | (totals[0] != totals[0])
    if values.dtype.kind not in "biu":
        unsure |= found[0] == 0
    if unsure.any():
        folded = fold_left(reducer, [total[unsure] for total in totals], [row[:, unsure] for row in rows])
        for result, exact in zip(results, folded, strict=True):
            result[unsure] = exact
    return results


def search_of(reducer: Region, element: ElementType, index_type: DType) -> Callable[..., Array] | None:
    """NumPy's `argmax` or `argmin`, if that is what the reducer does."""
    return _search(reducer, element, index_type) if _only_compares_and_picks(reducer.computation) else None


def _only_compares_and_picks(reducer: Computation) -> bool:
    """Then the order of the two values, and that of the two indices, decide all that it does."""
    pairs = [set(reducer.parameters[0::2]), set(reducer.parameters[1::2])]
    # For each value that is one of the arguments: 0 if it is a value, and 1 if an index.
    picks = {each: each.attributes["number"] % 2 for each in reducer.parameters}
    truths: set[Instruction] = set()
    for each in reducer.live:
        operands = each.operands
        if _compares_a_pair(each, pairs) or (each.op.name in _LOGIC and truths.issuperset(operands)):
            truths.add(each)
        elif each.op is OPS["select"] and operands[0] in truths:
            _, on_true, on_false = operands
            if on_true in picks and picks[on_true] == picks.get(on_false):
                picks[each] = picks[on_true]
    return reducer.root.is_tuple and [picks.get(each) for each in reducer.root.operands] == [0, 1]


def _compares_a_pair(instruction: Instruction, pairs: list[set[Instruction]]) -> bool:
    if instruction.op is not OPS["compare"] or instruction.attributes["type"] == "TOTALORDER":
        return False
    return any(pair.issuperset(instruction.operands) for pair in pairs)


def _search(reducer: Region, element: ElementType, index_type: DType) -> Callable[..., Array] | None:
    """Tries the reducer on every such order, which is a proof and no sample."""
    if element.is_complex or index_type.kind not in "iu":
        return None
    a, i, b, j = np.array(list(product((0, 1), repeat=4))).T
    levels = np.array([1, 2] if element.is_float else [0, 1]).astype(element.dtype)  # f8e8m0fnu has no 0, and s2 no 2.
    operands = [levels[a], i.astype(index_type)]
    others = [levels[b], j.astype(index_type)]
    value, index = combine(reducer, operands, others)
    for search, keeps_left in ((np.argmax, a > b), (np.argmin, a < b)):
        expected = np.where(a == b, np.minimum(i, j), np.where(keeps_left, i, j))
        if (value == np.where(keeps_left, operands[0], others[0])).all() and (index == expected).all():
            return search
    return None
