"""Judging a factorization by its residual: whether its factors give the matrix back, and have the form they must.

Signs, orders and pivots are free, and the factors may change without limit as the matrix does, so no bound on each
element can decide. But every stable algorithm leaves a residual of a modest multiple of n roundings of the matrix's
norm. LAPACK's own tests judge in this way, and pass 20 to 60 such units.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.balls import Ball
from reference.ir.element_types import Array, type_of
from reference.ir.module import Instruction
from reference.ops.custom_calls import approximate_top_k, householder
from reference.ops.custom_calls.accelerators import order_after
from reference.ops.custom_calls.lapack import one_of_batch, routine_of, singular_vectors
from reference.ops.custom_calls.settings import Jacobi, letter
from reference.ops.custom_calls.targets import CustomCall, described
from reference.ops.linear_algebra import adjoint
from reference.verdict.bounded.deferring import forced
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.recall import judge_by_recall

# With the profile's 8 ULPs for a custom-call, a residual may be 64 n unit roundoffs.
_UNITS_PER_ULP = 8


@dataclass(frozen=True)
class Residual:
    claim: str  # What is wrong if it is too large.
    result: int  # The number of the array to blame.
    error: Array | float
    scale: float = 1.0  # What the error is a share of.
    # How much an error in the operands may add to it. What must hold of the results alone has 0.
    sensitivity: float = 0.0
    tolerance: float = 0.0  # What the call's own settings allow besides.


# Takes the call, then the operands and results for one matrix of the batch.
Rule: TypeAlias = Callable[..., Iterator[Residual]]


@dataclass(frozen=True)
class _Routine:
    rule: Rule
    has_status: bool
    free_results: tuple[int, ...]  # Those whose signs or order no convention settles.
    rank: int  # Of the first operand, without its batch dimensions.


_ROUTINES: dict[str, _Routine] = {}


def _rule(*names: str, has_status: bool = True, free: tuple[int, ...] = (), rank: int = 2) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _ROUTINES.update(dict.fromkeys(names, _Routine(rule, has_status, free, rank)))
        return rule

    return register


def free_results(instruction: Instruction) -> tuple[int, ...]:
    if routine_of(instruction) == approximate_top_k.TARGET:
        return tuple(range(len(instruction.operands) // 2))
    routine = _ROUTINES.get(routine_of(instruction))
    return routine.free_results if routine else ()


def judge_by_residual(
    context: Context,
    instruction: Instruction,
    operands: Sequence[Any],
    results: Sequence[Array],
    by_bounds: Mapping[int, ArrayVerdict],
) -> dict[int, ArrayVerdict]:
    """The verdicts that replace those of the bounds: none if it is right, and theirs if a residual cannot tell."""
    if routine_of(instruction) == approximate_top_k.TARGET:
        return judge_by_recall(context, instruction, list(map(forced, operands)), results, by_bounds)
    routine = _ROUTINES.get(routine_of(instruction))
    if routine is None:
        return dict(by_bounds)
    balls = [Ball.of(context, forced(each)) for each in operands]
    element = type_of(results[0])
    ulps = context.profile.error_in_ulps(instruction.op, element)
    share = _UNITS_PER_ULP * ulps * max(1, *balls[0].middle.shape[-routine.rank :]) * element.part.unit_roundoff
    call = described(instruction)
    for index in np.ndindex(balls[0].middle.shape[: -routine.rank]):
        given = [one_of_batch(each.middle, index) for each in balls]
        radii = (np.broadcast_to(each.radius, each.middle.shape) for each in balls)
        uncertainty = 2 * sum(_norm(one_of_batch(each, index)) for each in radii)
        found = [one_of_batch(each, index) for each in results]
        sizes = [_norm(each) for each in given]
        # Near the ends of the type's range, digits are lost to underflow, or steps overflow.
        is_in_range = all(not size or element.smallest_normal**0.5 < size < element.highest**0.5 for size in sizes)
        if not is_in_range or not uncertainty <= max(sizes) * share**0.5 or (routine.has_status and found[-1] != 0):
            return dict(by_bounds)
        for residual in routine.rule(call, *given, *found):
            error = _norm(residual.error)
            limit = share * residual.scale + residual.sensitivity * uncertainty + residual.tolerance
            if not (math.isfinite(error) and error <= limit):
                if residual.result not in by_bounds:
                    return dict(by_bounds)
                wrong = np.zeros(results[residual.result].shape, bool)
                wrong[index] = True
                misfit = f"{residual.claim}: the residual is {error:.3g}, and rounding can make {limit:.3g}"
                return {residual.result: ArrayVerdict.of_wrong(by_bounds[residual.result].sets, wrong, misfit)}
    return {}


def _norm(values: Array | float) -> float:
    return math.sqrt(np.sum(np.abs(values) ** 2))


def _gives_back(matrix: Array, product: Array, result: int, scale: float | None = None) -> Residual:
    scale = _norm(matrix) if scale is None else scale
    return Residual("its factors do not give the matrix back", result, product - matrix, scale, sensitivity=1.0)


def _orthonormal(columns: Array, result: int) -> Residual:
    count = columns.shape[1]
    return Residual("its vectors are not orthonormal", result, adjoint(columns) @ columns - np.eye(count), count**0.5)


def _in_order(values: Array, result: int) -> Residual:
    """From the least."""
    return Residual("its values are out of order", result, np.minimum(np.diff(values), 0), scale=0.0)


def _equal(claim: str, expected: Array, received: Array, result: int, scale: float) -> Residual:
    return Residual(claim, result, received - expected, scale, sensitivity=1.0)


def _hermitian(call: CustomCall, a: Array) -> Array:
    """The matrix that the named triangle stands for."""
    triangle = np.tril(a, -1) if letter(call, "uplo") == "L" else np.triu(a, 1)
    return np.asarray(triangle + adjoint(triangle) + np.diag(np.diag(a).real))


@_rule("syevd", "heevd", free=(0,))
def _hermitian_eigenvalues(call: CustomCall, a: Array, vectors: Array, values: Array, _: Array) -> Iterator[Residual]:
    matrix = _hermitian(call, a)
    yield _equal("its values are not the eigenvalues", np.linalg.eigvalsh(matrix), values, 1, _norm(matrix))
    yield _in_order(values, 1)
    if letter(call, "mode") == "V":
        yield _orthonormal(vectors, 0)
        yield _gives_back(matrix, vectors * values @ adjoint(vectors), 0)


@_rule("gesdd", "gesvd", free=(2, 3))
def _singular_values(
    call: CustomCall, a: Array, _: Array, values: Array, left: Array, right: Array, __: Array
) -> Iterator[Residual]:
    yield _equal("its values are not the singular values", np.linalg.svd(a, compute_uv=False), values, 1, _norm(a))
    yield _in_order(np.append(0, values[::-1]), 1)
    if letter(call, "mode") != "N":
        left, right = singular_vectors(call, left, right)
        yield _orthonormal(left, 2)
        yield _orthonormal(adjoint(right), 3)
        yield _gives_back(a, left[:, : len(values)] * values @ right[: len(values)], 2)


def _eigenvalues_of(a: Array, arrays: Sequence[Array]) -> Array:
    """A real routine gives their two parts apart."""
    return arrays[0] if np.iscomplexobj(a) else np.asarray(arrays[0] + 1j * arrays[1])


@_rule("geev", free=(0, 1, 2, 3))
def _eigenvalues(call: CustomCall, a: Array, *results: Array) -> Iterator[Residual]:
    values = _eigenvalues_of(a, results)
    size = _norm(a)
    if not np.isfinite(values).all():
        yield Residual("its values are not the eigenvalues", 0, math.inf)
    # Each is an exact eigenvalue of a matrix that is this near.
    nearness = [np.linalg.svd(a - value * np.eye(len(a)), compute_uv=False)[-1] for value in values]
    yield Residual("its values are not the eigenvalues", 0, np.array(nearness), size, sensitivity=len(a) ** 0.5)
    # That would not show one value in place of another. The sums of their powers do.
    for power in range(1, min(len(a), 4) + 1) if size else ():
        error = np.sum((values / size) ** power) - np.trace(np.linalg.matrix_power(a / size, power))
        yield Residual("an eigenvalue is lost", 0, error * size / power, size, sensitivity=len(a) ** 0.5)
    sides = (("compute_left", adjoint(a), values.conj(), -3), ("compute_right", a, values, -2))
    for setting, matrix, own_values, place in sides:
        if letter(call, setting) == "V":
            vectors = results[place]
            number = len(results) + place
            yield Residual("its vectors are not of unit length", number, np.linalg.norm(vectors, axis=0) - 1)
            error = matrix @ vectors - vectors * own_values
            yield Residual("its vectors are not eigenvectors", number, error, size * len(a) ** 0.5, len(a) ** 0.5)


@_rule("gees", free=(0, 1, 2, 3))
def _schur(call: CustomCall, a: Array, form: Array, basis: Array, *rest: Array) -> Iterator[Residual]:
    size = _norm(a)
    if not np.isfinite(form).all():
        yield Residual("it is not similar to the matrix", 0, math.inf)
    below = np.diag(form, -1)
    # A real form has blocks of 2 by 2, which do not touch.
    stray = below if np.iscomplexobj(a) else below[1:] * below[:-1]
    yield Residual("it is not triangular", 0, _norm(np.tril(form, -2)) + _norm(stray), scale=0.0)
    own = np.diag(form).astype(np.complex128)
    for k in np.flatnonzero(below):
        pair = np.linalg.eigvals(form[k : k + 2, k : k + 2])
        own[k : k + 2] = pair[np.argsort(-pair.imag)]
    yield _equal("its values are not those of its form", own, _eigenvalues_of(a, rest), 2, size)
    if letter(call, "mode") == "V":
        yield _orthonormal(basis, 1)
        yield _gives_back(a, basis @ form @ adjoint(basis), 0)
    else:
        expected = np.linalg.svd(a, compute_uv=False)
        yield _equal("it is not similar to the matrix", expected, np.linalg.svd(form, compute_uv=False), 0, size)
        yield _equal("it is not similar to the matrix", np.trace(a), np.trace(form), 0, size * len(a))


@_rule("getrf")
def _lu(call: CustomCall, a: Array, packed: Array, swaps: Array, _: Array) -> Iterator[Residual]:
    steps = min(a.shape)
    if not np.all((np.arange(steps) < swaps) & (swaps <= len(a))):
        yield Residual("a pivot is out of range", 1, math.inf)
    swapped = a.copy()
    for row, other in enumerate(swaps - 1):
        swapped[[row, other]] = swapped[[other, row]]
    lower = np.tril(packed, -1)[:, :steps] + np.eye(len(a), steps)
    upper = np.triu(packed)[:steps]
    # BLAS takes a complex number's size to be the sum of its parts' sizes.
    largest = 2**0.5 if np.iscomplexobj(a) else 1.0
    yield Residual("a pivot is not the largest", 0, np.maximum(np.abs(lower) - largest, 0))
    yield _gives_back(swapped, lower @ upper, 0, scale=_norm(np.abs(lower) @ np.abs(upper)))


def _q(reflections: Array, taus: Array) -> Array:
    return householder.product(reflections, taus, np.eye(len(reflections), dtype=reflections.dtype))


@_rule("geqrf", has_status=False)
def _qr(call: CustomCall, a: Array, packed: Array, taus: Array) -> Iterator[Residual]:
    q = _q(packed, taus)
    yield _orthonormal(q, 0)
    yield _gives_back(a, q @ np.triu(packed), 0)


@_rule("geqp3", has_status=False)
def _pivoted_qr(
    call: CustomCall, a: Array, fixed: Array, packed: Array, order: Array, taus: Array
) -> Iterator[Residual]:
    if sorted(order) != list(range(1, a.shape[1] + 1)):
        yield Residual("its order is no permutation", 1, math.inf)
    yield from _qr(call, a[:, order - 1], packed, taus)
    # LAPACK updates the norms that it chooses by, which costs them half of their digits.
    free = np.abs(np.diag(packed))[np.count_nonzero(fixed) :]
    slack = call.results[0].type.part.unit_roundoff ** 0.25
    yield Residual("a pivot is not the largest", 0, np.maximum(free[1:] - free[:-1] * (1 + slack), 0), _norm(a))


@_rule("orgqr", "ungqr", has_status=False)
def _form_q(call: CustomCall, a: Array, taus: Array, q: Array) -> Iterator[Residual]:
    expected = _q(a, taus)[:, : a.shape[1]]
    yield Residual("it is not the product of its reflections", 0, q - expected, _norm(expected), sensitivity=4.0)


@_rule("ormqr", "unmqr", has_status=False)
def _multiply_by_q(call: CustomCall, a: Array, taus: Array, other: Array, result: Array) -> Iterator[Residual]:
    q = adjoint(_q(a, taus)) if call.setting("transpose") else _q(a, taus)
    expected = q @ other if call.setting("left") else other @ q
    size = _norm(q) * _norm(other)
    yield Residual("it is not the product with its reflections", 0, result - expected, size, 1 + 4 * _norm(other))


def _similar_by_reflections(matrix: Array, reduced: Array, packed: Array, taus: Array) -> Iterator[Residual]:
    """The reflections lie below the subdiagonal."""
    q = np.eye(len(matrix), dtype=matrix.dtype)
    q[1:, 1:] = _q(packed[1:, :-1], taus)
    yield _orthonormal(q, 0)
    yield _gives_back(matrix, q @ reduced @ adjoint(q), 0)


@_rule("gehrd")
def _hessenberg(call: CustomCall, a: Array, packed: Array, taus: Array, _: Array) -> Iterator[Residual]:
    low = call.setting("low") - 1
    high = call.setting("high")
    is_reflection = np.zeros(a.shape, bool)
    is_reflection[:high, low:high] = np.tri(len(a), k=-2, dtype=bool)[:high, low:high]
    reduced = np.where(is_reflection, 0, packed)
    yield from _similar_by_reflections(a, reduced, np.where(is_reflection, packed, 0), taus)


@_rule("sytrd", "hetrd")
def _tridiagonal(
    call: CustomCall, a: Array, packed: Array, diagonal: Array, beside: Array, taus: Array, _: Array
) -> Iterator[Residual]:
    """The upper triangle is reduced from its far end."""
    step = 1 if letter(call, "uplo") == "L" else -1
    reduced = np.diag(diagonal[::step]) + np.diag(beside[::step], 1) + np.diag(beside[::step], -1)
    own = packed[::step, ::step]
    yield from _similar_by_reflections(_hermitian(call, a)[::step, ::step], reduced, own, taus[::step])
    stored = np.tril(np.triu(own, -1))
    yield _equal("it does not hold its own diagonals", np.tril(reduced), stored, 0, _norm(reduced))


@_rule("gtsv", rank=1)
def _tridiagonal_solve(
    call: CustomCall, below: Array, diagonal: Array, above: Array, b: Array, *results: Array
) -> Iterator[Residual]:
    matrix = np.diag(diagonal) + np.diag(below[1:], -1) + np.diag(above[:-1], 1)
    x = results[3]
    yield Residual("it does not solve the system", 3, matrix @ x - b, _norm(matrix) * _norm(x), 1 + _norm(x))


# The routines of a TPU or a GPU whose results are not LAPACK's.


@_rule("Eigh", has_status=False, free=(0, 1))
def _by_jacobi(call: CustomCall, a: Array, vectors: Array, values: Array) -> Iterator[Residual]:
    settings = Jacobi.of(call)
    order = np.arange(len(values)) if settings.is_sorted else np.argsort(values)
    for residual in _hermitian_eigenvalues(call, a, vectors[:, order], values[order], np.zeros(())):
        yield replace(residual, tolerance=residual.sensitivity * settings.tolerance * residual.scale)


@_rule("LuDecomposition", has_status=False)
def _lu_with_order(call: CustomCall, a: Array, packed: Array, swaps: Array, order: Array) -> Iterator[Residual]:
    yield from _lu(call, a, packed, swaps + 1, np.zeros(()))
    yield Residual("its order is not that of its swaps", 2, order - order_after(swaps, len(a)), scale=0.0)


@_rule("packed geev", free=(1, 3))
def _packed_eigenvectors(
    call: CustomCall, a: Array, _: Array, values: Array, left: Array, right: Array, status: Array
) -> Iterator[Residual]:
    own = [values]
    if np.isrealobj(a):
        own = [values.real, values.imag]
        first_of_a_pair = right + 1j * np.roll(right, -1, axis=1)
        second_of_a_pair = np.roll(right, 1, axis=1) - 1j * right
        right = np.select([values.imag > 0, values.imag < 0], [first_of_a_pair, second_of_a_pair], right)
    for residual in _eigenvalues(call, a, *own, left, right, status):
        yield replace(residual, result=3 if residual.result else 1)


@_rule("gtsv2", has_status=False, rank=1)
def _only_the_solution(call: CustomCall, *arrays: Array) -> Iterator[Residual]:
    *operands, x = arrays
    for residual in _tridiagonal_solve(call, *operands, *operands[:3], x):
        yield replace(residual, result=0)


@_rule("cholesky update", has_status=False)
def _cholesky_update(call: CustomCall, upper: Array, vector: Array, factor: Array, _: Array) -> Iterator[Residual]:
    stacked = np.vstack([np.triu(upper), vector])
    size = _norm(stacked)
    yield Residual("it is not triangular", 0, np.tril(factor, -1), size + _norm(upper))
    error = np.triu(factor).T @ np.triu(factor) - stacked.T @ stacked
    yield Residual("it is not the factor of the updated matrix", 0, error, size**2, sensitivity=2 * size)


@_rule("syrk", has_status=False)
def _symmetric_product(
    call: CustomCall, a: Array, c: Array, alpha: Array, beta: Array, result: Array
) -> Iterator[Residual]:
    product = a.T @ a if call.setting("transpose") else a @ a.T
    error = np.tril(result - alpha * product - beta * c)
    size = _norm(alpha) * _norm(a) ** 2 + _norm(beta * c)
    yield Residual("it is not the product", 0, error, size, sensitivity=2 * _norm(alpha * a) + _norm(beta))
