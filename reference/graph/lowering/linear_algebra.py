"""Cholesky, triangular solves and Einsum."""

import re
from collections.abc import Sequence

from reference.graph import checks
from reference.graph.record import lowering
from reference.ir.element_types import Kind
from reference.transforms.tensors import Tensor, broadcast_dims, hlo, iota, where

# A letter; or one of the dimensions that an ellipsis stands for, counted from the last.
Label = str | int


@lowering("Cholesky", "T -> output:T", Kind.INEXACT)
def cholesky(a: Tensor) -> Tensor:
    """HLO leaves the other triangle open."""
    factor = hlo("cholesky", a, lower=True)
    return where(iota(a.shape, -2) >= iota(a.shape, -1), factor, 0)


@lowering("MatrixTriangularSolve", "T T -> output:T", Kind.INEXACT)
def triangular_solve(a: Tensor, b: Tensor, *, lower: bool = True, adjoint: bool = False) -> Tensor:
    checks.least_rank(a, 2, "the matrix")
    checks.least_rank(b, 2, "the right-hand side")
    batch = broadcast_dims(a.shape[:-2], b.shape[:-2])
    return hlo(
        "triangular-solve",
        *(each.broadcast_to(batch + each.shape[-2:]) for each in (a, b)),
        left_side=True,
        lower=lower,
        transpose_a="ADJOINT" if adjoint else "NO_TRANSPOSE",
    )


def _labels(term: str, spare: int) -> list[Label]:
    before, dots, after = term.partition("...")
    return [*before, *(range(-spare, 0) if dots else ()), *after]


def _summed(x: Tensor, labels: list[Label], needed: Sequence[Label]) -> tuple[Tensor, list[Label]]:
    """A repeated label takes the diagonal, and one that nothing else needs is summed away."""
    for axis, label in enumerate(labels):
        first = labels.index(label)
        if first < axis:
            x = where(iota(x.shape, first).equals(iota(x.shape, axis)), x, 0)
    kept = [label for label in dict.fromkeys(labels) if label in needed]
    axes = [axis for axis, label in enumerate(labels) if label not in kept or labels.index(label) < axis]
    return x.sum(axes) if axes else x, kept


def _contracted(a: Tensor, left: list[Label], b: Tensor, right: list[Label], result: list[Label]) -> Tensor:
    batch, inner = ([each for each in left if each in right and (each in result) == kept] for kept in (True, False))
    found = hlo(
        "dot",
        a,
        b,
        lhs_batch_dims=map(left.index, batch),
        rhs_batch_dims=map(right.index, batch),
        lhs_contracting_dims=map(left.index, inner),
        rhs_contracting_dims=map(right.index, inner),
    )
    labels = [*batch, *(each for each in (*left, *right) if each not in (*batch, *inner))]
    return found.transpose(*map(labels.index, result))


@lowering("Einsum", "N*T -> output:T", Kind.NUMBER)
def einsum(operands: list[Tensor], *, equation: str) -> Tensor:
    """Only the dimensions under an ellipsis broadcast."""
    term = r"[A-Za-z]*(?:\.\.\.)?[A-Za-z]*"
    text = equation.replace(" ", "")
    is_fit = re.fullmatch(rf"{term}(,{term})?->{term}", text) and text.count(",") + 1 == len(operands)
    checks.require(is_fit, f"the equation '{equation}' must have the form ab,bc->ac, with a term for each input")
    *terms, last = re.split(",|->", text)
    inputs = [_labels(each, x.ndim - len(each) + 3) for each, x in zip(terms, operands, strict=True)]
    sizes: dict[Label, int] = {}
    for labels, x in zip(inputs, operands, strict=True):
        checks.rank(x, len(labels), "an input")
        for label, size in zip(labels, x.shape, strict=True):
            known = sizes.setdefault(label, size)
            checks.require(isinstance(label, int) or known == size, f"{label} has the sizes {known} and {size}")
            (sizes[label],) = broadcast_dims((known,), (size,))
    spare = sum(isinstance(label, int) for label in sizes)
    result = _labels(last, spare)
    is_fit = len(set(result) & set(sizes)) == len(result) and (not spare or "..." in last)
    checks.require(is_fit, f"the result '{last}' must name labels of the inputs once each, and any ellipsis")
    wide = [x.broadcast_to([sizes[each] for each in labels]) for x, labels in zip(operands, inputs, strict=True)]
    if len(wide) == 1:
        total, labels = _summed(wide[0], inputs[0], result)
        return total.transpose(*map(labels.index, result))
    (a, b) = wide
    (left, right) = inputs
    return _contracted(*_summed(a, left, result + right), *_summed(b, right, result + left), result)
