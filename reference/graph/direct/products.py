"""Ops that sum. Each is computed in the widest type of its kind, and rounded once."""

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import direct
from reference.ir.element_types import Array, ElementType, Kind, convert, type_of
from reference.ir.shapes import other_axes
from reference.transforms.tensors import broadcast_dims


def _wide(x: Array) -> Array:
    return x.astype(type_of(x).widest)


@direct("MatMul", "T T -> product:T", Kind.NUMBER)
@direct("SparseMatMul", "Ta Tb -> product:f32")
def matmul(a: Array, b: Array, *, node: Node, transpose_a: bool = False, transpose_b: bool = False) -> Array:
    checks.matrices(a, b, (transpose_a, transpose_b), node.op)
    return _wide(a.T if transpose_a else a) @ _wide(b.T if transpose_b else b)


@direct("BatchMatMul BatchMatMulV2", "T T -> output:T", Kind.NUMBER)
@direct("BatchMatMulV3", "Ta Tb -> output:Tout")
def batch_matmul(
    a: Array, b: Array, *, node: Node, adj_x: bool = False, adj_y: bool = False, Tout: ElementType | None = None
) -> Array:
    checks.matrices(a, b, (adj_x, adj_y), node.op)
    broadcast_dims(a.shape[:-2], b.shape[:-2])
    a, b = (_wide(convert(each, Tout) if Tout else each) for each in (a, b))
    return (a.mT.conj() if adj_x else a) @ (b.mT.conj() if adj_y else b)


@direct("BiasAdd BiasAddV1", "T T -> output:T", Kind.NUMBER)
def bias_add(value: Array, bias: Array, *, data_format: str = "NHWC") -> Array:
    return value + bias.reshape(checks.bias_dims(value, bias, data_format))


@direct("BiasAddGrad", "T -> output:T", Kind.NUMBER)
def bias_add_gradient(dy: Array, *, data_format: str = "NHWC") -> Array:
    return _wide(dy).sum(other_axes(dy.ndim, (checks.channel_axis(dy, data_format),)))


@direct("Cross", "T T -> product:T", Kind.INTEGER | Kind.FLOAT)
def cross(a: Array, b: Array) -> Array:
    checks.shape(a, (*b.shape[:-1], 3), "a")
    checks.shape(b, a.shape, "b")
    return np.cross(_wide(a), _wide(b))


def _log_softmax(logits: Array) -> Array:
    checks.rank(logits, 2, "the logits")
    shifted = _wide(logits) - _wide(logits).max(1, keepdims=True, initial=-np.inf)
    return shifted - np.log(np.exp(shifted).sum(1, keepdims=True))


@direct("SoftmaxCrossEntropyWithLogits", "T T -> loss:T backprop:T", Kind.FLOAT)
def cross_entropy(logits: Array, labels: Array) -> tuple[Array, Array]:
    """A class whose label is zero adds nothing, even if its logit is -inf."""
    logs = _log_softmax(np.broadcast_to(logits, broadcast_dims(logits.shape, labels.shape)))
    return -np.where(labels == 0, 0, _wide(labels) * logs).sum(1), np.exp(logs) - _wide(labels)


@direct("SparseSoftmaxCrossEntropyWithLogits", "T Tlabels -> loss:T backprop:T", Kind.FLOAT)
def sparse_cross_entropy(logits: Array, labels: Array) -> tuple[Array, Array]:
    """A label out of range gives NaN."""
    checks.shape(labels, logits.shape[:1], "the labels")
    chosen = labels[:, None] == np.arange(logits.shape[-1])
    return cross_entropy(logits, np.where(chosen.any(1, keepdims=True), chosen, np.nan))
