"""The LAPACK custom-calls that JAX emits on CPU. Each is computed in f64 or c128, and rounded once.

A function here takes one matrix of the batch, which it may change. None stands for a result that LAPACK leaves
unspecified; it is zero.

StableHLO: https://openxla.org/stablehlo/spec#custom_call
XLA: https://openxla.org/xla/operation_semantics#customcall
Neither defines these targets; each is named for the LAPACK routine that gives its meaning.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from reference.ir.element_types import Array, convert, type_of
from reference.ir.module import Instruction
from reference.ops.custom_calls import householder
from reference.ops.custom_calls.settings import letter
from reference.ops.custom_calls.targets import CustomCall, register_custom_call
from reference.ops.linear_algebra import SolveForm, adjoint, as_lower_system

Results: TypeAlias = Sequence[ArrayLike | None]
Routine: TypeAlias = Callable[..., Results]


# By the name of the routine.
DEFINITIONS: dict[str, Routine] = {}
# For each target, the name under which bounds and residuals know it.
ROUTINE_OF: dict[str, str] = {}


def _failure(results: Sequence[Array], has_status: bool) -> Results:
    """NaN wherever it fits. The last result is the status."""
    fillers = [np.nan if result.dtype.kind in "fc" else 0 for result in results]
    return [*fillers[:-1], 1] if has_status else fillers


def register_routine(
    targets: Iterable[str], name: str, routine: Routine, rank: int = 2, has_status: bool = True
) -> None:
    """`rank` is that of the first operand, without its batch dimensions."""

    def over_batch(*operands: Array, call: CustomCall) -> tuple[Array, ...]:
        results = [np.zeros(shape.dims, shape.type.widest) for shape in call.results]
        for index in np.ndindex(operands[0].shape[:-rank]):
            try:
                found = routine(call, *(one_of_batch(each, index) for each in operands))
            except np.linalg.LinAlgError:
                found = _failure(results, has_status)
            for result, value in zip(results, found, strict=True):
                result[index[: result.ndim]] = 0 if value is None else value
        return tuple(convert(result, shape.type) for result, shape in zip(results, call.results, strict=True))

    for target in targets:
        register_custom_call(target, over_batch)
        ROUTINE_OF[target] = name


def one_of_batch(array: Array, index: tuple[int, ...]) -> Array:
    """A copy in the widest type. A scalar serves the whole batch."""
    return np.array(array[index[: array.ndim]], type_of(array).widest)


def _routine(*names: str, rank: int = 2) -> Callable[[Routine], Routine]:
    """Register a routine by its name, and then by its name for complex types if that differs."""

    def register(routine: Routine) -> Routine:
        for letters, name in (("sd", names[0]), ("cz", names[-1])):
            DEFINITIONS[name] = routine
            register_routine([f"lapack_{each}{name}_ffi" for each in letters], name, routine, rank)
        return routine

    return register


def is_lapack(instruction: Instruction) -> bool:
    """Or a routine of the same kind for another device."""
    return bool(routine_of(instruction))


def routine_of(instruction: Instruction) -> str:
    """Without the letter of its type, as in "getrf". It is empty for any other instruction."""
    return ROUTINE_OF.get(instruction.attributes.get("custom_call_target", ""), "")


def _if_asked(call: CustomCall, setting: str, vectors: Array) -> Array | None:
    return vectors if letter(call, setting) == "V" else None


@_routine("potrf")
def _cholesky(call: CustomCall, a: Array) -> Results:
    """The other triangle is left as it was. The status is the first pivot that is not positive, from 1."""
    factor = a if letter(call, "uplo") == "L" else a.T
    for k in range(len(a)):
        factor[k:, k] -= factor[k:, :k] @ factor[k, :k].conj()
        pivot = factor[k, k].real
        if not pivot > 0:
            return a, k + 1
        factor[k, k] = pivot
        factor[k:, k] /= np.sqrt(pivot)
    return a, 0


def solve_form(call: CustomCall) -> SolveForm:
    """The settings of trsm, as the attributes of triangular-solve."""
    return {
        "left_side": letter(call, "side") == "L",
        "lower": letter(call, "uplo") == "L",
        "unit_diagonal": letter(call, "diag") == "U",
        "transpose_a": {"N": "NO_TRANSPOSE", "T": "TRANSPOSE", "C": "ADJOINT"}[letter(call, "trans_x")],
    }


@_routine("trsm")
def _triangular_solve(call: CustomCall, a: Array, b: Array, alpha: Array | int = 1) -> Results:
    if not np.all(alpha == 1):
        b = alpha * b
    matrix, x, restore = as_lower_system(a, b, **solve_form(call))
    for k in range(len(x)):
        x[k] = (x[k] - matrix[k, :k] @ x[:k]) / matrix[k, k]
    return [restore(x)]


@_routine("getrf")
def _lu(call: CustomCall, a: Array) -> Results:
    """Rows and the status count from 1. As in BLAS, a complex number's size is the sum of its parts' sizes."""
    swaps = []
    status = 0
    for k in range(min(a.shape)):
        sizes = np.abs(a[k:, k].real) + np.abs(a[k:, k].imag)
        best = k + int(sizes.argmax())
        a[[k, best]] = a[[best, k]]
        swaps.append(best + 1)
        if a[k, k]:
            a[k + 1 :, k] /= a[k, k]
        else:
            status = status or k + 1
        a[k + 1 :, k + 1 :] -= np.outer(a[k + 1 :, k], a[k, k + 1 :])
    return a, swaps, status


@_routine("geqrf")
def _qr(call: CustomCall, a: Array) -> Results:
    packed, _, taus = householder.qr(a)
    return packed, taus


@_routine("geqp3")
def _pivoted_qr(call: CustomCall, a: Array, fixed: Array) -> Results:
    packed, order, taus = householder.qr(a, fixed)
    return packed, order + 1, taus


@_routine("orgqr", "ungqr")
def _form_q(call: CustomCall, a: Array, taus: Array) -> Results:
    return [householder.product(a, taus, np.eye(*a.shape, dtype=a.dtype))]


@_routine("ormqr", "unmqr")
def _multiply_by_q(call: CustomCall, a: Array, taus: Array, other: Array) -> Results:
    q = householder.product(a, taus, np.eye(len(a), dtype=a.dtype))
    if call.setting("transpose"):
        q = adjoint(q)
    return [q @ other if call.setting("left") else other @ q]


@_routine("syevd", "heevd")
def _hermitian_eigenvalues(call: CustomCall, a: Array) -> Results:
    values, vectors = np.linalg.eigh(a, "L" if letter(call, "uplo") == "L" else "U")
    return _if_asked(call, "mode", vectors), values, 0


@_routine("gesdd")
@_routine("gesvd")
def _singular_values(call: CustomCall, a: Array) -> Results:
    if not np.isfinite(a).all():  # Some builds of LAPACK never return from an infinity.
        raise np.linalg.LinAlgError
    if letter(call, "mode") == "N":
        return None, np.linalg.svd(a, compute_uv=False), None, None, 0
    left, values, right = np.linalg.svd(a, full_matrices=letter(call, "mode") == "A")
    return None, values, *singular_vectors(call, left, right), 0


def singular_vectors(call: CustomCall, first: Array, second: Array) -> tuple[Array, Array]:
    """From U and V* to what the target gives, and back. Some for a GPU give V, and one may give them in turn."""
    if call.target.endswith(("gesvdj_ffi", "gesvdp_ffi")):
        return first, adjoint(second)
    is_swapped = "transposed" in call.config and call.setting("transposed")
    return (second, first) if is_swapped else (first, second)


def _eigenvalue_results(a: Array, values: Array) -> list[Array]:
    return [values] if np.iscomplexobj(a) else [values.real, values.imag]


@_routine("geev")
def _eigenvalues(call: CustomCall, a: Array) -> Results:
    values, right = np.linalg.eig(a)
    left = None
    if letter(call, "compute_left") == "V":
        left = adjoint(np.linalg.pinv(right))
        left /= np.linalg.norm(left, axis=0)
    return *_eigenvalue_results(a, values), left, _if_asked(call, "compute_right", right), 0


@_routine("gees")
def _schur(call: CustomCall, a: Array) -> Results:
    form, basis = householder.schur(a)
    values = np.diag(form).astype(np.complex128)
    for k in np.flatnonzero(np.diag(form, -1)):
        values[k : k + 2] += np.sqrt(-form[k, k + 1] * form[k + 1, k]) * np.array([1j, -1j])
    return form, _if_asked(call, "mode", basis), *_eigenvalue_results(a, values), 0, 0


@_routine("gehrd")
def _hessenberg(call: CustomCall, a: Array) -> Results:
    return *householder.hessenberg(a, call.setting("low") - 1, call.setting("high")), 0


@_routine("sytrd", "hetrd")
def _tridiagonal(call: CustomCall, a: Array) -> Results:
    """The upper triangle is reduced from its far end. The diagonal's imaginary parts are not read."""
    step = 1 if letter(call, "uplo") == "L" else -1
    own = a[::step, ::step]
    below = np.tril(own, -1)
    reduced, taus = householder.hessenberg(below + adjoint(below) + np.diag(np.diag(own).real), 0, len(a))
    np.copyto(own, reduced, where=np.tri(len(a), dtype=bool))
    diagonal = np.diag(reduced).real[::step]
    off_diagonal = np.diag(reduced, -1).real[::step]
    return a, diagonal, off_diagonal, taus[::step], 0


@_routine("gtsv", rank=1)
def _tridiagonal_solve(call: CustomCall, below: Array, diagonal: Array, above: Array, b: Array) -> Results:
    """Elimination with partial pivoting. A row holds the entries from its diagonal on, and then its right side."""
    rows = np.column_stack([below, diagonal, above, b])
    rows[-1:, 2] = 0
    rows[:1, :2] = rows[:1, 1:3]
    rows[:1, 2] = 0
    for k in range(len(b) - 1):
        if abs(rows[k + 1, 0]) > abs(rows[k, 0]):
            rows[[k, k + 1]] = rows[[k + 1, k]]
        rows[k + 1] -= rows[k + 1, 0] / rows[k, 0] * rows[k]
        rows[k + 1, :3] = *rows[k + 1, 1:3], 0
    x = np.zeros((len(b) + 2, b.shape[1]), b.dtype)
    for k in reversed(range(len(b))):
        x[k] = (rows[k, 3:] - rows[k, 1:3] @ x[k + 1 : k + 3]) / rows[k, 0]
    zero_pivots = np.flatnonzero(rows[:, 0] == 0)
    status = zero_pivots[0] + 1 if zero_pivots.size else 0
    return None, None, None, x[:-2], status
