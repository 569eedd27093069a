"""A program for each of StableHLO's dynamic ops, with its arguments and its result by NumPy."""

import numpy as np

from tests.support.judging import function
from tests.support.shorthand import array

_X = np.float32([[1, 2, 3], [4, 5, 6]])
_OWN = "tensor<2x3xf32>"


def _with_sizes(name, operands, sizes, result, attributes=""):
    """`operands` are the types of the parameters, and `sizes` the lists that follow them as constants."""
    types = [f"tensor<{len(each)}xi32>" for each in sizes]
    lines = [f"%s{number} = stablehlo.constant dense<{each}> : {types[number]}" for number, each in enumerate(sizes)]
    names = [*(f"%{letter}" for letter in "ab"[: len(operands)]), *(f"%s{number}" for number in range(len(sizes)))]
    signature = f"({', '.join([*operands, *types])}) -> {result}"
    lines.append(f'%r = "stablehlo.{name}"({", ".join(names)}) {{{attributes}}} : {signature}')
    return function(operands, result, "\n".join(lines))


def dynamic_conv(features=2, type_name="f32"):
    """Its padding is computed, and its result is negated."""
    lhs, rhs, result = (f"tensor<{dims}x{type_name}>" for dims in (f"2x5x{features}", f"3x{features}x2", "2x6x2"))
    body = f"""%half = stablehlo.constant dense<[[1, 0]]> : tensor<1x2xi32>
        %ones = stablehlo.constant dense<1> : tensor<1x2xi32>
        %padding = stablehlo.add %half, %ones : tensor<1x2xi32>
        %c = "stablehlo.dynamic_conv"(%a, %b, %padding) {{
            dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>,
            batch_group_count = 1 : i64, feature_group_count = 1 : i64
        }} : ({lhs}, {rhs}, tensor<1x2xi32>) -> {result}
        %r = stablehlo.negate %c : {result}"""
    random = np.random.default_rng(0)
    image, kernel = (
        array(random.integers(-8, 9, dims) / 4, type_name) for dims in ((2, 5, features), (3, features, 2))
    )
    padded = np.pad(image.astype(np.float64), [(0, 0), (2, 1), (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, 3, axis=1)
    sums = np.einsum("bxiw,wio->bxo", windows, kernel.astype(np.float64))
    return function([lhs, rhs], result, body), [image, kernel], array(-sums, type_name)


def dynamic_gather():
    numbers = "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1"
    attributes = f"dimension_numbers = #stablehlo.gather<{numbers}>"
    module = _with_sizes("dynamic_gather", [_OWN, "tensor<3x1xi32>"], [[1, 2]], "tensor<3x2xf32>", attributes)
    return module, [_X, np.int32([[1], [0], [7]])], _X[[1, 0, 1], :2]


def dynamic_broadcast_in_dim():
    attributes = "broadcast_dimensions = array<i64: 0, 1>"
    module = _with_sizes("dynamic_broadcast_in_dim", ["tensor<1x3xf32>"], [[2, 3]], _OWN, attributes)
    return module, [_X[:1]], _X[[0, 0]]


def dynamic_iota():
    return _with_sizes("dynamic_iota", [], [[2, 3]], _OWN, "iota_dimension = 1 : i64"), [], _X[[0, 0]] - 1


def dynamic_pad():
    module = _with_sizes("dynamic_pad", [_OWN, "tensor<f32>"], [[0, 1], [0, -1], [1, 0]], "tensor<3x3xf32>")
    return module, [_X, np.float32(9)], np.float32([[9, 1, 2], [9, 9, 9], [9, 4, 5]])


def dynamic_reshape():
    return _with_sizes("dynamic_reshape", [_OWN], [[3, 2]], "tensor<3x2xf32>"), [_X], _X.reshape(3, 2)


DYNAMIC_OPS = {
    f"stablehlo.{each.__name__}": each
    for each in (dynamic_broadcast_in_dim, dynamic_conv, dynamic_gather, dynamic_iota, dynamic_pad, dynamic_reshape)
}
