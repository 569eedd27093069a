"""Products with a matrix that is nearly all zeros, as the weights of a probe are. Only its other entries cost time."""

from collections.abc import Iterator

import numpy as np

from reference.ir.element_types import Array, to_bits


class ThinBlock:
    """Some columns. Round k takes the k-th entry of each column that has one."""

    def __init__(self, rows: Array, values: Array, counts: Array) -> None:
        """The entries come column by column, and `counts` says how many each column has."""
        self.values = values
        self.counts = counts
        self._rows = rows
        # With the fullest columns first, each round works on a prefix of them.
        order = np.argsort(-counts)
        self._place_in_order = np.argsort(order)
        firsts = (np.cumsum(counts) - counts)[order]
        self._rounds = [firsts[: np.count_nonzero(counts > k)] + k for k in range(counts.max())]

    def summed(self, by_term: Array, factors: Array) -> Array:
        """As a stack of one matrix. `by_term` is the left matrix transposed, and `factors` stand for the entries."""
        totals = np.zeros((len(self.counts), by_term.shape[1]), by_term.dtype)
        for entries in self._rounds:
            terms = by_term[self._rows[entries]]
            terms *= factors[entries, None]
            totals[: len(entries)] += terms
        return np.ascontiguousarray(totals[self._place_in_order].T)[None]


def thin_blocks(matrix: Array, width: int) -> Iterator[tuple[slice, ThinBlock]]:
    rows, columns = _entries_by_column(matrix)
    values = matrix[rows, columns]
    counts_as_term = values != 0  # The bits of -0 are not all zero.
    rows = rows[counts_as_term]
    columns = columns[counts_as_term]
    values = values[counts_as_term]
    counts = np.bincount(columns, minlength=matrix.shape[1])
    for start in range(0, matrix.shape[1], width):
        entries = slice(*np.searchsorted(columns, [start, start + width]))
        own = slice(start, start + width)
        yield own, ThinBlock(rows[entries], values[entries], counts[own])


def _entries_by_column(matrix: Array) -> tuple[Array, Array]:
    """It searches the matrix in the order of its memory."""
    depth, width = matrix.shape
    if matrix.T.flags.c_contiguous:
        columns, rows = np.divmod(np.flatnonzero(to_bits(matrix.T) != 0), depth)
        return rows, columns
    rows, columns = np.divmod(np.flatnonzero(to_bits(matrix) != 0), width)
    order = np.argsort(columns, kind="stable")
    return rows[order], columns[order]
