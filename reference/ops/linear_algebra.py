"""Cholesky and triangular-solve, over batches of matrices. Each is computed in f64 or c128, and rounded once.

StableHLO: https://openxla.org/stablehlo/spec#cholesky, #triangular_solve
XLA: https://openxla.org/xla/operation_semantics#cholesky, #triangularsolve
"""

from collections.abc import Callable
from typing import TypedDict, Unpack

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import Array, Kind, convert, type_of
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.attributes import BOOLEAN, choice
from reference.ops import checks

_FLAG = BOOLEAN.optional(False)


class SolveForm(TypedDict):
    """The attributes of triangular-solve."""

    left_side: bool
    lower: bool
    unit_diagonal: bool
    transpose_a: str


def adjoint(matrices: Array) -> Array:
    return matrices.mT.conj()


def _square(shape: ArrayShape) -> ArrayShape:
    checks.of_kind(shape, Kind.INEXACT)
    if shape.rank < 2 or shape.dims[-1] != shape.dims[-2]:
        raise Error(f"the last two dimensions of {shape} must be a square matrix")
    return shape


def lower_factor(a: Array) -> Array:
    """L with L times its adjoint equal to `a`, from the lower triangle. A pivot that is not positive gives NaN."""
    factor = np.zeros_like(a)
    for *batch, i, j in np.ndindex(a.shape):
        if j <= i:
            matrix = factor[*batch]
            rest = a[*batch, i, j] - (matrix[i, :j] * matrix[j, :j].conj()).sum()
            if j < i:
                matrix[i, j] = rest / matrix[j, j].real
            elif rest.real > 0:
                matrix[i, j] = np.sqrt(rest.real)
            else:
                matrix[i, j] = np.nan
    return factor


@op(
    "cholesky",
    OpClass.ACCUMULATING,
    lambda a, lower: _square(a),
    arity=1,
    attributes={"lower": _FLAG},
    kinds=Kind.INEXACT,
)
def cholesky(a: Array, lower: bool, factorize: Callable[[Array], Array] = lower_factor) -> Array:
    """As in XLA, the other triangle is zero, and a matrix that is not positive definite gives NaN throughout."""
    wide = a.astype(type_of(a).widest)
    factor = factorize(wide if lower else adjoint(wide))
    failed = np.isnan(factor).any(axis=(-2, -1), keepdims=True)
    nan = complex(np.nan, np.nan) if type_of(a).is_complex else np.nan
    return convert(np.where(failed, nan, factor if lower else adjoint(factor)), type_of(a))


def _solve_shape(a: ArrayShape, b: ArrayShape, left_side: bool, **_: bool | str) -> ArrayShape:
    checks.same_type(_square(a), b)
    if b.rank != a.rank or b.dims[:-2] != a.dims[:-2] or b.dims[-2 if left_side else -1] != a.dims[-1]:
        side = "rows" if left_side else "columns"
        raise Error(f"{b} must have the batch dimensions of {a}, and {a.dims[-1]} {side}")
    return b


def substitute_forward(a: Array, b: Array) -> Array:
    """X with a @ X = b, where `a` is lower triangular."""
    x = np.zeros_like(b)
    for *batch, i, j in np.ndindex(b.shape):
        known = (a[*batch, i, :i] * x[*batch, :i, j]).sum()
        x[*batch, i, j] = (b[*batch, i, j] - known) / a[*batch, i, i]
    return x


def as_lower_system(
    a: Array, b: Array, left_side: bool, lower: bool, unit_diagonal: bool, transpose_a: str
) -> tuple[Array, Array, Callable[[Array], Array]]:
    """The same equations as L @ X = B with L lower triangular, and the function that turns that X into the result."""
    a = np.tril(a) if lower else np.triu(a)
    if unit_diagonal:
        a = np.where(np.eye(a.shape[-1], dtype=bool), 1, a)
    if transpose_a == "ADJOINT":
        a = a.conj()
    # Solving from the right transposes the whole system, which undoes a transpose of `a`.
    is_transposed = transpose_a != "NO_TRANSPOSE"
    if is_transposed == left_side:
        a = a.mT
        lower = not lower
    step = 1 if lower else -1

    def restore(x: Array) -> Array:
        return x[..., ::step, :] if left_side else x[..., ::step, :].mT

    right = b if left_side else b.mT
    return a[..., ::step, ::step], right[..., ::step, :], restore


@op(
    "triangular-solve",
    OpClass.ACCUMULATING,
    _solve_shape,
    arity=2,
    attributes={
        "left_side": _FLAG,
        "lower": _FLAG,
        "unit_diagonal": _FLAG,
        "transpose_a": choice("NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"),
    },
    kinds=Kind.INEXACT,
)
def triangular_solve(
    a: Array, b: Array, substitute: Callable[[Array, Array], Array] = substitute_forward, **form: Unpack[SolveForm]
) -> Array:
    """X with op(a) @ X = b or, without `left_side`, X @ op(a) = b."""
    element = type_of(a)
    matrix, right, restore = as_lower_system(a.astype(element.widest), b.astype(element.widest), **form)
    return convert(restore(substitute(matrix, right)), element)
