"""Batch normalization. Each op is computed in f64, and rounded once.

StableHLO: https://openxla.org/stablehlo/spec#batch_norm_inference, #batch_norm_training, #batch_norm_grad
XLA: https://openxla.org/xla/operation_semantics#batchnorminference, #batchnormtraining, #batchnormgrad
"""

from collections.abc import Callable

import numpy as np

from reference.ir.element_types import Array, Kind, convert, type_of
from reference.ir.op import Definition, OpClass, op
from reference.ir.shapes import ArrayShape, Shape, TupleShape, other_axes
from reference.ir.syntax.attributes import FLOAT, INTEGER
from reference.ops import checks
from reference.ops.reduction import one_or_tuple


def _batch_norm(name: str, forms: str, results: str) -> Callable[[Definition], Definition]:
    """A letter for each operand and result: x is like the input, and v has one value for each feature.

    The formula gets every operand in the input's rank, and a function that sums over all but the features.
    """

    def infer(*operands: ArrayShape, epsilon: float, feature_index: int) -> Shape:
        x = operands[0]
        checks.of_kind(x, Kind.FLOAT)
        checks.distinct_axes((feature_index,), x)
        shapes = {"x": x, "v": ArrayShape(x.type, (x.dims[feature_index],))}
        for number, (operand, form) in enumerate(zip(operands, forms, strict=True)):
            checks.exactly(operand, shapes[form], f"operand {number}")
        return x if results == "x" else TupleShape(tuple(shapes[form] for form in results))

    def register(formula: Definition) -> Definition:
        def define(*operands: Array, epsilon: float, feature_index: int) -> Array | tuple[Array, ...]:
            x = operands[0]
            others = other_axes(operands[0].ndim, (feature_index,))
            wide = []
            for operand, form in zip(operands, forms, strict=True):
                full_rank = operand if form == "x" else np.expand_dims(operand, others)
                wide.append(full_rank.astype(np.float64))
            count = np.prod([x.shape[axis] for axis in others])
            found = formula(*wide, np.float32(epsilon), lambda terms: terms.sum(others, keepdims=True), count)
            pairs = zip(found, results, strict=True)
            return one_or_tuple([convert(each if form == "x" else each.ravel(), type_of(x)) for each, form in pairs])

        attributes = {"epsilon": FLOAT, "feature_index": INTEGER}
        op(name, OpClass.ACCUMULATING, infer, arity=len(forms), attributes=attributes, kinds=Kind.FLOAT)(define)
        return formula

    return register


Total = Callable[[Array], Array]


@_batch_norm("batch-norm-inference", "xvvvv", "x")
def inference(
    x: Array, scale: Array, offset: Array, mean: Array, variance: Array, epsilon: float, *_: object
) -> list[Array]:
    return [(x - mean) / np.sqrt(variance + epsilon) * scale + offset]


@_batch_norm("batch-norm-training", "xvv", "xvv")
def training(x: Array, scale: Array, offset: Array, epsilon: float, total: Total, count: int) -> list[Array]:
    mean = total(x) / count
    variance = total((x - mean) ** 2) / count
    return [*inference(x, scale, offset, mean, variance, epsilon), mean, variance]


@_batch_norm("batch-norm-grad", "xvvvx", "xvv")
def gradient(
    x: Array, scale: Array, mean: Array, variance: Array, dy: Array, epsilon: float, total: Total, count: int
) -> list[Array]:
    """With respect to the input, the scale and the offset."""
    deviation = np.sqrt(variance + epsilon)
    normalized = (x - mean) / deviation
    by_scale = total(dy * normalized)
    by_offset = total(dy)
    return [scale / deviation * (dy - (by_offset + normalized * by_scale) / count), by_scale, by_offset]
