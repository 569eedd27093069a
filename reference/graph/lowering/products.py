"""Ops that sum."""

import math

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import lowering
from reference.ir.element_types import F32, ElementType
from reference.ir.shapes import other_axes
from reference.transforms.formulas import exp, log
from reference.transforms.tensors import Tensor, broadcast_dims, hlo, iota, stack, where


def matmul(a: Tensor, b: Tensor, turned: tuple[bool, bool] = (False, False)) -> Tensor:
    batch = broadcast_dims(a.shape[:-2], b.shape[:-2])
    return hlo(
        "dot",
        *(each.broadcast_to(batch + each.shape[-2:]) for each in (a, b)),
        lhs_batch_dims=range(len(batch)),
        rhs_batch_dims=range(len(batch)),
        lhs_contracting_dims=[len(batch) + (not turned[0])],
        rhs_contracting_dims=[len(batch) + turned[1]],
    )


@lowering("MatMul SparseMatMul")
def plain_matmul(a: Tensor, b: Tensor, *, node: Node, transpose_a: bool = False, transpose_b: bool = False) -> Tensor:
    checks.matrices(a, b, (transpose_a, transpose_b), node.op)
    element = a.type if node.op == "MatMul" else F32
    return matmul(a.astype(element), b.astype(element), (transpose_a, transpose_b))


@lowering("BatchMatMul BatchMatMulV2 BatchMatMulV3")
def batch_matmul(
    a: Tensor, b: Tensor, *, node: Node, adj_x: bool = False, adj_y: bool = False, Tout: ElementType | None = None
) -> Tensor:
    checks.matrices(a, b, (adj_x, adj_y), node.op)
    a, b = (each.astype(Tout or each.type) for each in (a, b))
    return matmul(a.conj() if adj_x else a, b.conj() if adj_y else b, (adj_x, adj_y))


@lowering("BiasAdd BiasAddV1")
def bias_add(value: Tensor, bias: Tensor, *, data_format: str = "NHWC") -> Tensor:
    return value + bias.reshape(*checks.bias_dims(value, bias, data_format))


@lowering("BiasAddGrad")
def bias_add_gradient(dy: Tensor, *, data_format: str = "NHWC") -> Tensor:
    return dy.sum(other_axes(dy.ndim, (checks.channel_axis(dy, data_format),)))


@lowering("Cross")
def cross(a: Tensor, b: Tensor) -> Tensor:
    checks.shape(a, (*b.shape[:-1], 3), "a")
    checks.shape(b, a.shape, "b")
    return stack([a[..., i] * b[..., j] - a[..., j] * b[..., i] for i, j in ((1, 2), (2, 0), (0, 1))], -1)


def softmax_parts(logits: Tensor) -> tuple[Tensor, Tensor]:
    """The softmax along the last axis, and its logarithm."""
    shifted = logits - logits.max([-1], keepdims=True)
    powers = exp(shifted)
    total = powers.sum([-1], keepdims=True)
    return powers / total, shifted - log(total)


@lowering("SoftmaxCrossEntropyWithLogits")
def cross_entropy(logits: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    logits = logits.broadcast_to(broadcast_dims(logits.shape, labels.shape))
    checks.rank(logits, 2, "the logits")
    shares, logs = softmax_parts(logits)
    return where(labels.equals(0), 0, -labels * logs).sum([1]), shares - labels


@lowering("SparseSoftmaxCrossEntropyWithLogits")
def sparse_cross_entropy(logits: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    checks.shape(labels, logits.shape[:1], "the labels")
    column = labels.reshape(labels.size, 1)
    chosen = column.equals(iota(logits.shape, -1, labels.type)).astype(logits.type)
    return cross_entropy(logits, where((column >= 0) & (column < logits.shape[-1]), chosen, math.nan))
