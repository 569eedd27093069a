"""Factorizations by Householder reflections, stored as LAPACK stores them. Each takes one matrix, and may change it.

These serve lapack.py, and are in neither spec.
"""

import numpy as np

from reference.ir.element_types import Array


def _reflect(column: Array) -> tuple[Array, Array]:
    """v and tau, where the adjoint of I - tau v v* clears all but the first entry.

    The column is left holding that entry, and then the rest of v, whose own first entry is 1.
    """
    first = column[0]
    vector = np.zeros_like(column)
    vector[0] = 1
    if not column[1:].any() and not first.imag:
        return vector, np.zeros((), column.dtype)
    size = -np.copysign(np.linalg.norm(column), first.real)
    vector[1:] = column[1:] / (first - size)
    column[0] = size
    column[1:] = vector[1:]
    return vector, (size - first) / size


def _from_left(block: Array, vector: Array, tau: Array) -> None:
    block -= tau * np.outer(vector, vector.conj() @ block)


def qr(a: Array, fixed: Array | None = None) -> tuple[Array, Array, Array]:
    """R with the reflections below it, the order of the columns, and the taus.

    With `fixed`, the columns that it marks go first, and then the largest that is left at each step.
    """
    order = np.arange(a.shape[1]) if fixed is None else np.argsort(fixed == 0, kind="stable")
    a = a[:, order]
    taus = np.zeros(min(a.shape), a.dtype)
    for k in range(len(taus)):
        if fixed is not None and k >= np.count_nonzero(fixed):
            best = k + np.linalg.norm(a[k:, k:], axis=0).argmax()
            a[:, [k, best]] = a[:, [best, k]]
            order[[k, best]] = order[[best, k]]
        vector, taus[k] = _reflect(a[k:, k])
        _from_left(a[k:, k + 1 :], vector, taus[k].conj())
    return a, order, taus


def product(reflections: Array, taus: Array, block: Array) -> Array:
    """Q @ block, where Q is the product of the reflections."""
    for k in reversed(range(len(taus))):
        _from_left(block[k:], np.append(1, reflections[k + 1 :, k]), taus[k])
    return block


def hessenberg(a: Array, low: int, high: int) -> tuple[Array, Array]:
    """A similar matrix that is zero below its subdiagonal in columns `low` to `high`; the reflections lie there."""
    taus = np.zeros(max(len(a) - 1, 0), a.dtype)
    for k in range(low, high - 1):
        vector, taus[k] = _reflect(a[k + 1 : high, k])
        _from_left(a[:high, k + 1 : high].T, vector.conj(), taus[k])
        _from_left(a[k + 1 : high, k + 1 :], vector, taus[k].conj())
    return a, taus


def schur(a: Array) -> tuple[Array, Array]:
    """T and Z with a = Z T Z*, by splitting off one eigenvector at a time. A real T has 2 by 2 blocks."""
    basis = np.eye(len(a), dtype=a.dtype)
    k = 0

    def turn(rotation: Array) -> None:
        span = slice(k, k + len(rotation))
        a[span] = rotation.conj().T @ a[span]
        a[:, span] = a[:, span] @ rotation
        basis[:, span] = basis[:, span] @ rotation

    while k < len(a):
        values, vectors = np.linalg.eig(a[k:, k:])
        is_pair = np.isrealobj(a) and bool(values[0].imag)
        block_size = 2 if is_pair else 1
        first = vectors[:, :1]
        if is_pair:  # The parts of a complex eigenvector span a real plane.
            spanning = np.hstack([first.real, first.imag])
        elif np.isrealobj(a):
            spanning = first.real
        else:
            spanning = first
        turn(np.linalg.qr(spanning, "complete").Q)
        a[k + block_size :, k : k + block_size] = 0
        if is_pair:  # LAPACK's blocks have equal diagonal entries.
            angle = np.arctan2(a[k + 1, k + 1] - a[k, k], a[k, k + 1] + a[k + 1, k]) / 2
            turn(np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]))
        k += block_size
    return a, basis
