"""The left fold of any elementwise reducer, bit for bit, in few calls."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from reference.ir.element_types import Array
from reference.ir.op import Region
from reference.ir.shapes import flatten

Arrays: TypeAlias = Sequence[Array]
# Of an op that takes one input or several.
Results: TypeAlias = Array | tuple[Array, ...]

# With this many results, one call for each position already keeps NumPy busy.
WIDE = 512
_SHORT = 32
_BLOCK_ELEMENTS = 2**16


def combine(reducer: Callable[..., Results], left: Arrays, right: Arrays) -> list[Array]:
    """One call. A reducer that returns a constant still gives results of full size."""
    dims = right[0].shape
    results = flatten(reducer(*left, *right))
    return [result if result.shape == dims else np.broadcast_to(result, dims) for result in results]


def fold_left(reducer: Region, totals: Arrays, rows: Arrays) -> Arrays:
    """Fold along the first axis of `rows`, whose other axes are those of `totals`."""
    length = len(rows[0])
    width = totals[0].size
    if width >= WIDE or length <= _SHORT or not width:
        return _row_by_row(reducer, totals, rows)
    step = _BLOCK_ELEMENTS // width
    for start in range(0, length, step):
        block = [np.ascontiguousarray(row[start : start + step]) for row in rows]
        totals = _by_checked_scan(reducer, totals, block) or _row_by_row(reducer, totals, block)
    return totals


def _row_by_row(reducer: Region, totals: Arrays, rows: Arrays) -> Arrays:
    if not totals[0].size:
        return totals
    for index in range(len(rows[0])):
        totals = combine(reducer, totals, [row[index, ...] for row in rows])
    return totals


def _by_checked_scan(reducer: Region, totals: Arrays, rows: Arrays) -> Arrays | None:
    """Guess every running total as if the reducer were associative, then check all steps in one call.

    If each guess follows from the one before it, the last is the left fold, whatever the reducer is.
    """
    guesses = _scan(reducer, [np.concatenate([total[None], row]) for total, row in zip(totals, rows, strict=True)])
    checks = combine(reducer, [guess[:-1] for guess in guesses], rows)
    if all(check.tobytes() == guess[1:].tobytes() for check, guess in zip(checks, guesses, strict=True)):
        return [guess[-1, ...] for guess in guesses]
    return None


def _scan(reducer: Region, rows: Arrays) -> Arrays:
    if len(rows[0]) == 1:
        return rows
    odd = _scan(reducer, combine(reducer, [row[:-1:2] for row in rows], [row[1::2] for row in rows]))
    later = [row[2::2] for row in rows]
    even = combine(reducer, [total[: len(later[0])] for total in odd], later)
    results = [row.copy() for row in rows]
    for result, odd_totals, even_totals in zip(results, odd, even, strict=True):
        result[1::2] = odd_totals
        result[2::2] = even_totals
    return results
