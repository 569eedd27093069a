"""The types, inputs and pieces of template that several tables use."""

import math

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker, signs, within
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

FLOATS = ("f32", "bf16", "f16")
F32_BF16 = ("f32", "bf16")
F32_S32 = ("f32", "s32")
S32 = ("s32",)
INTEGERS = ("s32", "u32", "s8", "u8")
COMMON = ("f32", "s32", "bf16")
# For ops that only move elements.
MOVED = (*COMMON, "pred", "u8")

# The first run leaves no room for rounding, and the second has full mantissas.
SUMS = ((signs,), (inputs.modest,))
any_byte = within(-128, 255)


def between(low: float, high: float) -> Maker:
    return lambda random, element, dims: inputs.typed(random.uniform(low, high, dims), element)


def among(*values: float) -> Maker:
    """Each comes as often as the others, in a random order."""

    def make(random: Generator, element: ElementType, dims: Dims) -> Array:
        places = random.permutation(math.prod(dims)).reshape(dims) % len(values)
        return inputs.typed(np.array(values)[places], element)

    return make


def region(op: str, element: str = "T") -> str:
    """A region, without its braces, that applies the op to two scalars."""
    return f"; ^bb0(%lhs: {element}[], %rhs: {element}[]):; %both = {op} %lhs, %rhs; return %both;"


def comparison(direction: str) -> str:
    return f"; ^bb0(%lhs: T[], %rhs: T[]):; %holds = compare {direction}, %lhs, %rhs -> pred[]; return %holds;"


def reducer(op: str, element: str = "T") -> str:
    return f"({{{region(op, element)} }})"


def splat(name: str, value: float | str, dims: str, element: str = "T") -> str:
    """JAX writes an array of one value as a scalar and a broadcast."""
    return (
        f"{name}_scalar = constant {value} -> {element}[]; "
        f"{name} = broadcast_in_dim {name}_scalar, dims = [] -> {element}[{dims}]"
    )


def convolution(operands: str, layout: str, window: str = "", feature_groups: int = 1, batch_groups: int = 1) -> str:
    counts = f"batch_group_count = {batch_groups} : i64, feature_group_count = {feature_groups} : i64"
    return f"convolution({operands}) dim_numbers = {layout}, window = {{{window}}} {{{counts}}}"


# The layouts of convolutions in JAX's libraries, and in PyTorch.
NHWC = "[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]"
NCHW = "[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]"
SAME = "pad = [[1, 1], [1, 1]]"
MATRICES = "contracting_dims = [1] x [0]"
# The dimension numbers of a lookup of whole rows.
ROWS = "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1"
