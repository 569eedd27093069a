"""The kind of value that each attribute holds. In TensorFlow a name has the same kind in all of these ops."""

from collections.abc import Callable, Mapping
from numbers import Integral, Real

import numpy as np

from reference.base.errors import Error

NAMES = {
    "true or false": """Truncate adj_x adj_y adjoint align_corners dynamic_size exclusive half_pixel_centers
        incompatible_shape_error is_training keep_dims lower multiply_linear_by_lr narrow_range pad_to_max_output_size
        reverse transpose_a transpose_b update_slots use_nesterov""",
    "a whole number": """N axis batch_dim batch_dims begin_mask block_size depth_radius ellipsis_mask end_mask
        new_axis_mask num num_bits num_split seq_dim shrink_axis_mask""",
    "a number": "alpha beta bias epsilon exponential_avg_factor max min tolerance",
    "a string": "align bad_indices_policy data_format equation mode padding source",
    "a function": "body computation cond else_branch f reducer scatter select then_branch",
    "a list of whole numbers": """dilations dimensions_to_reduce explicit_paddings ksize ksizes rates squeeze_dims
        strides""",
    "a list of numbers": "boundaries",
    "a list of functions": "branches",
}
KINDS = {name: kind for kind, names in NAMES.items() for name in names.split()}


def _one(*types: type) -> Callable[[object], bool]:
    return lambda value: isinstance(value, types)


def _list(element: type) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list | tuple | np.ndarray) and all(map(_one(element), value))


_TESTS = {
    "true or false": _one(Integral, np.bool),
    "a whole number": _one(Integral),
    "a number": _one(Real),
    "a string": _one(str),
    "a function": _one(str),
    "a list of whole numbers": _list(Integral),
    "a list of numbers": _list(Real),
    "a list of functions": _list(str),
}


def check_kinds(attributes: Mapping[str, object]) -> None:
    for name, value in attributes.items():
        if name in KINDS and not _TESTS[KINDS[name]](value):
            raise Error(f"the attribute {name} is {value!r}, but must be {KINDS[name]}")
