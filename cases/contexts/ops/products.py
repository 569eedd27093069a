"""Dots and convolutions, on whole numbers whose sums are exact."""

from typing import Any

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.contexts.ops import values
from cases.contexts.ops.record import USUAL, Form, Operands, Subject
from cases.contexts.ops.values import Sign
from cases.contexts.transforms.record import Need
from reference.ir.element_types import BY_NAME, F32, Array, ElementType, Kind
from reference.ir.shapes import ArrayShape, Dims
from reference.ir.window import WindowAxis
from reference.transforms.tensors import S32, Tensor, hlo

_SCALE = BY_NAME["f8e8m0fnu"]
_SCALED_BLOCK = 32
# A compiler may expand groups into a dense kernel, whose size is their number squared.
_MOST_GROUPS = 1025


def _factors(new: Operands, left: Dims, right: Dims, count: int) -> tuple[Tensor, Tensor]:
    return new.of(*left, maker=values.terms(count)), new.of(*right, maker=values.terms(1, largest=2))


def _dot(a: Tensor, b: Tensor, left: int, right: int, **others: Any) -> Tensor:
    return hlo("dot", a, b, lhs_contracting_dims=[left], rhs_contracting_dims=[right], **others)


def _matrices(new: Operands, *, depth: int = 11, rows: int = 5, columns: int = 7) -> Tensor:
    return _dot(*_factors(new, (rows, depth), (depth, columns), depth), 1, 0)


def _by_transposed(new: Operands, *, depth: int = 11, rows: int = 5, columns: int = 7) -> Tensor:
    """A narrow type is summed in a wide one."""
    wide = new.type if new.type.bits >= 32 else F32 if new.type.is_float else S32
    a, b = _factors(new, (rows, depth), (columns, depth), depth)
    return _dot(a, b, 1, 1, shape=ArrayShape(wide, (rows, columns)))


def _batched(new: Operands, *, depth: int = 11, rows: int = 5, columns: int = 7, batch: int = 2) -> Tensor:
    a, b = _factors(new, (batch, depth, rows), (columns, batch, depth), depth)
    return _dot(a, b, 1, 2, lhs_batch_dims=[0], rhs_batch_dims=[1])


def _by_vector(new: Operands, *, depth: int = 11, rows: int = 5) -> Tensor:
    return _dot(*_factors(new, (rows, depth), (depth,), depth), 1, 0)


def _gram(new: Operands, *, depth: int = 11) -> Tensor:
    """Its operands have one shape, so they may be one value."""
    a, b = (new.of(depth, 3, maker=values.terms(depth, largest=2)) for _ in range(2))
    return _dot(a, b, 0, 0)


def _image(new: Operands, *, width: int = 9, features: int = 3, outputs: int = 4, batch: int = 2) -> Tensor:
    x, kernel = _factors(new, (batch, 2, width, features), (2, 3, features, outputs), 6 * features)
    window = (WindowAxis(2), WindowAxis(3, low=1, high=1))
    return hlo("convolution", x, kernel, window=window, dim_labels="b01f_01io->b01f")


def _features_first(new: Operands, *, width: int = 9, features: int = 3, outputs: int = 4, batch: int = 2) -> Tensor:
    x, kernel = _factors(new, (batch, features, width, 3), (outputs, features, 3, 2), 6 * features)
    window = (WindowAxis(3, stride=2, low=2, high=1), WindowAxis(2, high=1, window_dilation=2))
    return hlo("convolution", x, kernel, window=window, dim_labels="bf01_oi01->bf01")


def _depthwise(new: Operands, *, width: int = 9, features: int = 3, batch: int = 2) -> Tensor:
    features = min(features, _MOST_GROUPS)
    x, kernel = _factors(new, (batch, width, features), (3, 1, 2 * features), 3)
    window = (WindowAxis(3, low=2),)
    return hlo("convolution", x, kernel, window=window, dim_labels="b0f_0io->b0f", feature_group_count=features)


def _transposed(new: Operands, *, width: int = 9, features: int = 3, outputs: int = 4, batch: int = 2) -> Tensor:
    x, kernel = _factors(new, (batch, width, features), (3, outputs, features), 3 * features)
    window = (WindowAxis(3, low=2, high=1, base_dilation=2),)
    return hlo("convolution", x, kernel, window=window, dim_labels="b0f_0oi->b0f")


def _long_kernel(new: Operands, *, kernel: int = 2) -> Tensor:
    """As in the gradient by the weights."""
    x, weights = _factors(new, (2, kernel + 2, 1), (kernel, 1, 2), kernel)
    return hlo("convolution", x, weights, window=(WindowAxis(kernel),), dim_labels="b0f_0io->b0f")


def _ragged(new: Operands, *, rows: int = 11, depth: int = 5, columns: int = 4) -> Tensor:
    def group_sizes(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        return inputs.typed(random.multinomial(rows, [0.5, 0, 0.2, 0.3]), element)

    a, b = _factors(new, (rows, depth), (4, depth, columns), depth)
    groups = new.of(4, maker=group_sizes, element=S32)
    return hlo(
        "ragged-dot",
        a,
        b,
        groups,
        lhs_contracting_dims=[1],
        rhs_contracting_dims=[1],
        lhs_ragged_dims=[0],
        rhs_group_dims=[0],
    )


def _powers_of_two(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
    return inputs.typed(np.exp2(random.integers(0, 3, dims)), element)


def _scaled(new: Operands, *, rows: int = 5, columns: int = 3) -> Tensor:
    a, b = _factors(new, (rows, _SCALED_BLOCK), (_SCALED_BLOCK, columns), 1)
    scales = [new.of(*dims, maker=_powers_of_two, element=_SCALE) for dims in ((rows, 1), (1, columns))]
    shape = ArrayShape(F32, (rows, columns))
    return hlo("scaled-dot", a, b, *scales, shape=shape, lhs_contracting_dims=[1], rhs_contracting_dims=[0])


_DOTS = [_matrices, _by_transposed, _batched, _by_vector, _gram]
_CONVOLUTIONS: list[Form] = [_image, _features_first, _depthwise, _transposed, _long_kernel]
SUBJECTS = [
    Subject("dot", _DOTS, USUAL | Need.SUM | Need.PAIR, Kind.NUMBER, summed=["depth"]),
    Subject(
        "convolution",
        _CONVOLUTIONS,
        USUAL | Need.SUM,
        Kind.NUMBER,
        longest={"kernel": 1025, "features": 2**16 + 1, "outputs": 2**16 + 1},
        is_costly=True,
        summed=["features", "kernel"],
    ),
    Subject("ragged-dot", [_ragged], USUAL & ~Need.FUSION, Kind.FLOAT, summed=["depth"], is_costly=True),
    Subject(
        "scaled-dot",
        [_scaled],
        Need.OPERANDS,
        least_bits=16,
        longest=dict.fromkeys(("rows", "columns"), 2**16 + 1),
        is_costly=True,
    ),
]
