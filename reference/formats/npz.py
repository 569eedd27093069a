"""Arguments and results in `.npz` files: `in0`, ... and `out0`, ..., with tuples flattened depth first.

`again0`, ... are the arguments of a second call.
"""

import math
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from reference.base import limits
from reference.base.errors import CircumstanceError, Error, counted
from reference.base.files import writing
from reference.ir.element_types import Array, ElementType, from_bits, to_bits, type_of, widen
from reference.ir.given import checked_value
from reference.ir.shapes import ArrayShape, Dims

_MOST_SIZES = 1024


def _stored_dtype(element: ElementType) -> np.dtype[Any]:
    """NumPy has no portable spelling for ml_dtypes' types: floats go as bits, and integers as bytes."""
    if element.is_float and element.name not in ("f16", "f32", "f64"):
        return np.dtype(f"u{element.dtype.itemsize}")
    return element.working if element.is_integer else element.dtype


def save_arrays(
    path: Path, inputs: Sequence[Array] = (), outputs: Sequence[Array] = (), again: Sequence[Array] = ()
) -> None:
    named: dict[str, Any] = {}
    for prefix, arrays in (("in", inputs), ("out", outputs), ("again", again)):
        for index, array in enumerate(arrays):
            element = type_of(array)
            as_bits = element.is_float and _stored_dtype(element).kind == "u"
            named[f"{prefix}{index}"] = to_bits(array) if as_bits else array.astype(_stored_dtype(element), copy=False)
    with writing(path), path.open("wb") as file:
        np.savez(file, **named)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, dict[str, str]]]:
    """The archive, and the member that holds each array."""
    try:
        with zipfile.ZipFile(path) as archive:
            limits.MEMORY.check(sum(member.file_size for member in archive.infolist()))
            yield archive, {name.removesuffix(".npy"): name for name in archive.namelist()}
    except Error as error:
        raise CircumstanceError(error.cause, str(path)) from None
    except OSError as error:
        raise Error(f"cannot read the file: {error.strerror or error}", str(path)) from None
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, MemoryError, RuntimeError) as error:
        raise CircumstanceError(f"not a readable .npz file: {error}", str(path)) from None


def stored_dims(path: Path) -> dict[str, Dims]:
    with _opened(path) as (archive, names):
        return {key: _dims_in(archive, name) for key, name in names.items()}


def _dims_in(archive: zipfile.ZipFile, member: str) -> Dims:
    with archive.open(member) as file:
        major, _ = np.lib.format.read_magic(file)
        read_header = np.lib.format.read_array_header_1_0 if major == 1 else np.lib.format.read_array_header_2_0
        return read_header(file)[0]


def stored_as_they_are(path: Path) -> list[Array | None]:
    """The inputs, before their types are known. Only those small enough to hold sizes keep their values."""
    found: dict[int, Array] = {}
    with _opened(path) as (archive, names):
        for key, name in names.items():
            place = re.fullmatch(r"in([0-9]{1,5})", key)
            if not place:
                continue
            dims = _dims_in(archive, name)
            if math.prod(dims) > _MOST_SIZES:
                found[int(place[1])] = np.broadcast_to(np.nan, dims)
            else:
                found[int(place[1])] = np.lib.format.read_array(archive.open(name), allow_pickle=False)
    return [found.get(place) for place in range(max(found, default=-1) + 1)]


def load_arrays(
    path: Path, prefix: str, shapes: Sequence[ArrayShape], is_taken: Sequence[bool] = ()
) -> list[Array | None]:
    """The arrays named `prefix` and a number, one for each shape; None for each that is absent.

    If the file numbers arrays that the program does not take, `is_taken` has an entry for each number.
    """
    is_taken = is_taken or [True] * len(shapes)
    with _opened(path) as (archive, names):
        _check_names(list(names), prefix, len(is_taken))
        keys = [f"{prefix}{index}" for index in compress(range(len(is_taken)), is_taken)]
        return [
            _read(archive, names[key], key, shape) if key in names else None
            for key, shape in zip(keys, shapes, strict=True)
        ]


def _check_names(names: list[str], prefix: str, count: int) -> None:
    for name in names:
        found = re.fullmatch(r"(in|out|again)(0|[1-9][0-9]{0,9})", name)
        if not found:
            raise Error(f"the array '{name}' has no meaning; name the arrays in0, in1, ... and out0, out1, ...")
        if found[1] == prefix and int(found[2]) >= count:
            arrays = counted(count, "output" if prefix == "out" else "input")
            raise Error(f"the file holds {name}, but the program has {arrays}")


def _read(archive: zipfile.ZipFile, member: str, key: str, shape: ArrayShape) -> Array:
    with archive.open(member) as file:
        array = np.lib.format.read_array(file, allow_pickle=False)
    element = shape.type
    stored = _stored_dtype(shape.type)
    if stored != element.dtype:
        if array.dtype.newbyteorder("=") != stored:
            form = f"{stored} bits" if element.is_float else stored
            raise Error(f"{key} is {array.dtype}, but {element} is stored as {form}")
        given = array
        array = from_bits(array, element) if element.is_float else array.astype(element.dtype)
        if not np.array_equal(given, to_bits(array) if element.is_float else widen(array)):
            raise Error(f"{key} holds values that do not fit {element}")
    return np.asarray(checked_value(array, shape, key))
