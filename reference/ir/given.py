"""A value that a caller gives, checked against the shape that it must have."""

from typing import Any

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import TOKEN, Array, convert, type_of, widen
from reference.ir.shapes import ArrayShape, Shape, TupleShape


def checked_value(value: object, shape: Shape, role: str) -> Any:
    """Arrays must have the right type already. Python numbers and lists take it."""
    if isinstance(shape, TupleShape):
        if not isinstance(value, tuple | list) or len(value) != len(shape.parts):
            raise Error(f"{role} must be a tuple of {len(shape.parts)}, for {shape}")
        parts = enumerate(zip(value, shape.parts, strict=True))
        return tuple([checked_value(part, inner, f"{role}[{index}]") for index, (part, inner) in parts])
    if shape.type is TOKEN:
        return np.zeros((), TOKEN.dtype)
    array = np.asarray(value) if hasattr(value, "dtype") else _from_python(value, shape, role)
    if array.dtype.byteorder == ">":
        array = array.astype(array.dtype.newbyteorder("="))
    if array.dtype != shape.type.dtype or not shape.admits(array.shape):
        raise Error(f"{role} is {array.dtype}{list(array.shape)}, but must be {shape} (NumPy's {shape.type.dtype})")
    # An unpickled array has a dtype object of its own, for which NumPy leaves its quick loops.
    return array if array.dtype is shape.type.dtype else array.view(shape.type.dtype)


def _from_python(value: object, shape: ArrayShape, role: str) -> Array:
    try:
        given = np.asarray(value)
        if shape.type.is_integer and given.dtype.kind in "fO":
            given = np.asarray(value, object)  # NumPy makes floats of a list that mixes 1 and 2**63.
            array = given.astype(shape.type.widest).astype(shape.type.dtype)
        else:
            array = convert(given, shape.type)
        rounds = shape.type.is_complex or (shape.type.is_float and not type_of(given).is_complex)
        if rounds or np.array_equal(widen(array), given):
            return array
    except (Error, ValueError, TypeError, OverflowError):
        pass
    raise Error(f"{role} holds values that are not {shape.type}")
