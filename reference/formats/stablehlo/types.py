"""StableHLO's types, read and written. One whose sizes are all known or bounded is a Shape."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from reference.base import limits
from reference.base.errors import Error, suggestion
from reference.ir.element_types import BY_NAME, TOKEN, ElementType, Kind, convert, widen
from reference.ir.quantization import Quantization
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves


@dataclass(frozen=True)
class Unbounded:
    """A tensor type with a `?` that has no bound."""

    type: ElementType
    dims: tuple[int | None, ...]
    quantization: Quantization | None = None

    def admits(self, dims: Dims) -> bool:
        if len(dims) != len(self.dims):
            return False
        return all(stated in (None, size) for stated, size in zip(self.dims, dims, strict=True))

    def with_dims(self, dims: Dims) -> ArrayShape:
        return ArrayShape(self.type, dims, quantization=self.quantization)


@dataclass(frozen=True)
class Future:
    """What async_start gives."""

    parts: tuple[Shape, ...]


Type: TypeAlias = Shape | Unbounded | Future

TOKEN_SHAPE = ArrayShape(TOKEN)


def _spelling(element: ElementType) -> str:
    if element.is_complex:
        return f"complex<{element.part}>"
    if element.is_float:
        return "f" + element.name[1:].upper() if element.bits < 16 else element.name
    return f"ui{element.bits}" if element.kind is Kind.UNSIGNED else f"i{element.bits}"


SPELLINGS = {element: _spelling(element) for element in BY_NAME.values() if element is not TOKEN}
_ELEMENTS = {spelling: element for element, spelling in SPELLINGS.items()}
_ELEMENTS |= {f"si{element.bits}": element for element in SPELLINGS if element.kind is Kind.SIGNED}
_ELEMENTS["index"] = BY_NAME["s64"]

_SIZES = r"(?:(?:[0-9]{1,20}|\?)x)*+"
_BOUNDS = r",#(?:stablehlo|mhlo)\.(?:bounds<|type_extensions<bounds=\[)([^<>\]]*+)\]?>"
_TENSOR = re.compile(rf"({_SIZES})(.*?)(?:{_BOUNDS})?")
_NUMBER = r"-?[0-9]{1,20}"
_QUANTIZED = re.compile(
    rf"!quant\.uniform<(i|si|u|ui)([0-9]{{1,2}})(?:<({_NUMBER}):({_NUMBER})>)?:(\w+)(?::({_NUMBER}))?,(.*)>"
)
_SCALE = re.compile(rf"([-+]?[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?)(?::({_NUMBER}))?")


def element_type(spelling: str) -> ElementType:
    if spelling not in _ELEMENTS:
        raise Error(f"StableHLO has no element type '{spelling[:40]}'{suggestion(spelling[:40], _ELEMENTS)}")
    return _ELEMENTS[spelling]


@lru_cache(maxsize=4096)
def tensor_type(inside: str, is_buffer: bool = False) -> ArrayShape | Unbounded:
    """From what stands between the brackets of `tensor<...>` or `memref<...>`."""
    inside = "".join(inside.split())
    if inside.startswith("*"):
        raise Error("a tensor must have a rank; the spec has no unranked ones")
    found = _TENSOR.fullmatch(inside)
    assert found
    sizes, element_text, bounds = found.groups()
    dims = tuple(None if size == "?" else int(size) for size in sizes.split("x")[:-1])
    limits.RANK.check(len(dims))
    quantization = _quantization(element_text) if element_text.startswith("!") else None
    if quantization:
        quantization.check(dims)
    element = quantization.storage if quantization else element_type(element_text)
    bounded: frozenset[int] = frozenset()
    if bounds is not None:
        bounded = frozenset(axis for axis, size in enumerate(dims) if size is None)
        dims = _with_bounds(dims, bounds)
    if None in dims:
        return Unbounded(element, dims, quantization)
    known = tuple(size or 0 for size in dims)
    shape = ArrayShape(element, known, bounded=bounded, quantization=quantization, is_buffer=is_buffer)
    shape.check()
    return shape


def _with_bounds(dims: tuple[int | None, ...], text: str) -> tuple[int | None, ...]:
    bounds = text.split(",")
    if len(bounds) != len(dims) or not all(re.fullmatch(r"\?|[0-9]{1,20}", bound) for bound in bounds):
        raise Error(f"the bounds <{text[:40]}> must have a number or '?' for each of the {len(dims)} dimensions")
    if any(size is not None and bound != "?" for size, bound in zip(dims, bounds, strict=True)):
        raise Error("only a dimension of size '?' may have a bound")
    return tuple(size if bound == "?" else int(bound) for size, bound in zip(dims, bounds, strict=True))


def _quantization(text: str) -> Quantization:
    found = _QUANTIZED.fullmatch(text)
    if not found:
        raise Error(f"expected a type such as !quant.uniform<i8:f32, 0.5:3>, but found '{text[:60]}'")
    sign, bits, lowest, highest, expressed_name, axis, parameters = found.groups()
    storage = element_type(("ui" if sign.startswith("u") else "i") + bits)
    expressed = element_type(expressed_name)
    if not storage.is_integer or not expressed.is_float:
        raise Error(f"a quantized type stores integers and expresses floats, not {storage} and {expressed}")
    is_list = parameters.startswith("{") and parameters.endswith("}")
    if is_list != (axis is not None):
        raise Error("a quantized type has a dimension and a list of scales in braces, or neither")
    scales = []
    zero_points = []
    for pair in parameters[1:-1].split(",") if is_list else [parameters]:
        scale = _SCALE.fullmatch(pair)
        if not scale:
            raise Error(f"expected a scale and a zero point such as 0.5:3, but found '{pair[:40]}'")
        scales.append(float(scale[1]))
        zero_points.append(int(scale[2] or 0))
    _check_scales(scales, expressed)
    return Quantization(
        storage,
        expressed,
        tuple(scales),
        tuple(zero_points),
        lowest=int(lowest or storage.lowest),
        highest=int(highest or storage.highest),
        axis=None if axis is None else int(axis),
    )


def _check_scales(scales: list[float], expressed: ElementType) -> None:
    with np.errstate(all="ignore"):
        rounded = widen(convert(np.array(scales), expressed))
    if not np.all((rounded > 0) & np.isfinite(rounded)):
        raise Error(f"a scale must be positive and finite as a value of {expressed}")


@lru_cache(maxsize=4096)
def type_text(given: Type) -> str:
    if isinstance(given, TupleShape):
        return f"tuple<{', '.join(map(type_text, given.parts))}>"
    if isinstance(given, Future):
        return f"!stablehlo.future<{', '.join(map(type_text, given.parts))}>"
    if given.type is TOKEN:
        return "!stablehlo.token"
    element = f"!quant.uniform<{given.quantization}>" if given.quantization else SPELLINGS[given.type]
    if isinstance(given, Unbounded):
        sizes = "".join("?x" if size is None else f"{size}x" for size in given.dims)
        return f"tensor<{sizes}{element}>"
    sizes = "".join("?x" if axis in given.bounded else f"{size}x" for axis, size in enumerate(given.dims))
    if given.is_buffer:
        return f"memref<{sizes}{element}>"
    if not given.bounded:
        return f"tensor<{sizes}{element}>"
    bounds = (str(size) if axis in given.bounded else "?" for axis, size in enumerate(given.dims))
    return f"tensor<{sizes}{element}, #stablehlo.bounds<{', '.join(bounds)}>>"


def admits(stated: Type, shape: Shape) -> bool:
    """Whether a value of this shape may stand where that type is written."""
    if stated is shape:
        return True
    if isinstance(stated, Future):
        # HLO holds one as a tuple of the operands and the result.
        parts = shape.parts if isinstance(shape, TupleShape) else ()
        return len(parts) == 2 and admits_all(stated.parts, leaves(parts[1]))
    if isinstance(stated, TupleShape):
        return isinstance(shape, TupleShape) and admits_all(stated.parts, shape.parts)
    if not isinstance(shape, ArrayShape) or (stated.type, stated.quantization) != (shape.type, shape.quantization):
        return False
    return stated.admits(shape.dims) if isinstance(stated, Unbounded) else stated.dims == shape.dims


def admits_all(stated: Sequence[Type], shapes: Sequence[Shape]) -> bool:
    return len(stated) == len(shapes) and all(map(admits, stated, shapes))


def quantization_of(stated: Type) -> Quantization | None:
    return stated.quantization if isinstance(stated, ArrayShape | Unbounded) else None
