"""Element types, and the rounding, ordering and bit patterns that belong to them."""

import enum
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from reference.base.errors import Error, suggestion

Array: TypeAlias = NDArray[Any]


class Kind(enum.Flag):
    PRED = enum.auto()
    SIGNED = enum.auto()
    UNSIGNED = enum.auto()
    FLOAT = enum.auto()
    COMPLEX = enum.auto()
    TOKEN = enum.auto()

    INTEGER = SIGNED | UNSIGNED
    BITS = PRED | INTEGER
    INEXACT = FLOAT | COMPLEX
    NUMBER = INTEGER | INEXACT
    ANY = PRED | NUMBER


@dataclass(frozen=True, eq=False, repr=False)
class ElementType:
    name: str
    kind: Kind
    bits: int
    dtype_name: str
    # NumPy's own type that holds every value. For floats it has over twice the precision, or
    # is the type itself, so + - * / and sqrt there, rounded back, are correctly rounded.
    working: np.dtype[Any]

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(getattr(np, self.dtype_name, None) or getattr(_ml_dtypes(), self.dtype_name))

    @cached_property
    def is_float(self) -> bool:
        return self.kind is Kind.FLOAT

    @cached_property
    def is_complex(self) -> bool:
        return self.kind is Kind.COMPLEX

    @cached_property
    def is_integer(self) -> bool:
        return self.kind in Kind.INTEGER

    @cached_property
    def part(self) -> "ElementType":
        """The type of a complex number's parts; any other type is its own."""
        return BY_NAME[f"f{self.bits // 2}"] if self.is_complex else self

    @cached_property
    def widest(self) -> np.dtype[Any]:
        names = {Kind.FLOAT: "f8", Kind.COMPLEX: "c16", Kind.SIGNED: "i8", Kind.UNSIGNED: "u8"}
        return np.dtype(names.get(self.kind, "?"))

    @cached_property
    def lowest(self) -> Any:
        """The least finite value, as a Python number."""
        if self.kind in Kind.INEXACT:
            return float(self._finfo.min)
        return -(2 ** (self.bits - 1)) if self.kind is Kind.SIGNED else 0

    @cached_property
    def highest(self) -> Any:
        """The greatest finite value, as a Python number."""
        if self.kind in Kind.INEXACT:
            return float(self._finfo.max)
        value_bits = self.bits - 1 if self.kind is Kind.SIGNED else self.bits
        return 2**value_bits - 1

    @cached_property
    def _finfo(self) -> Any:
        library = np if hasattr(np, self.dtype_name) else _ml_dtypes()
        return library.finfo(self.dtype)

    @cached_property
    def mantissa_bits(self) -> int:
        return int(self._finfo.nmant)

    @cached_property
    def exponent_bits(self) -> int:
        return int(self._finfo.nexp)

    @cached_property
    def smallest_normal(self) -> float:
        return float(self._finfo.smallest_normal)

    @cached_property
    def unit_roundoff(self) -> float:
        return 2.0 ** -(self.mantissa_bits + 1)

    @cached_property
    def has_infinity(self) -> bool:
        return self.kind in Kind.INEXACT and bool(np.isinf(self._nearest(np.inf)))

    @cached_property
    def has_nan(self) -> bool:
        return self.kind in Kind.INEXACT and bool(np.isnan(self._nearest(np.nan)))

    def _nearest(self, value: float) -> Array:
        with np.errstate(all="ignore"):
            return np.array(value).astype(self.part.dtype).astype(np.float64)

    def ulp(self, values: Array) -> Array:
        """The gap between this float type's neighbours at each f64 value."""
        _, exponent = np.frexp(np.maximum(np.abs(values), self.smallest_normal))
        return np.asarray(np.ldexp(1.0, exponent - 1 - self.mantissa_bits))


def _ml_dtypes() -> ModuleType:
    """Imported when a program first has one of its types, because that takes a second or more."""
    import ml_dtypes

    return ml_dtypes


def _type(name: str, kind: Kind, bits: int, dtype: str, working: DTypeLike | None = None) -> ElementType:
    return ElementType(name, kind, bits, dtype, np.dtype(working or dtype))


class _ByDtype(dict[np.dtype[Any], ElementType]):
    def __missing__(self, dtype: np.dtype[Any]) -> ElementType:
        for element in (*ARRAY_TYPES, *STABLEHLO_TYPES):
            if element.dtype_name == dtype.name and element.dtype == dtype:
                return self.setdefault(dtype, element)
        raise KeyError(dtype)


ARRAY_TYPES = (
    _type("pred", Kind.PRED, 1, "bool"),
    _type("s2", Kind.SIGNED, 2, "int2", np.int8),
    _type("s4", Kind.SIGNED, 4, "int4", np.int8),
    *(_type(f"s{bits}", Kind.SIGNED, bits, f"int{bits}") for bits in (8, 16, 32, 64)),
    _type("u2", Kind.UNSIGNED, 2, "uint2", np.uint8),
    _type("u4", Kind.UNSIGNED, 4, "uint4", np.uint8),
    *(_type(f"u{bits}", Kind.UNSIGNED, bits, f"uint{bits}") for bits in (8, 16, 32, 64)),
    _type("f4e2m1fn", Kind.FLOAT, 4, "float4_e2m1fn", np.float32),
    *(
        _type(f"f8{form}", Kind.FLOAT, 8, f"float8_{form}", np.float32)
        for form in ("e3m4", "e4m3", "e4m3fn", "e4m3fnuz", "e4m3b11fnuz", "e5m2", "e5m2fnuz")
    ),
    _type("f8e8m0fnu", Kind.FLOAT, 8, "float8_e8m0fnu", np.float64),
    _type("bf16", Kind.FLOAT, 16, "bfloat16", np.float32),
    _type("f16", Kind.FLOAT, 16, "float16", np.float32),
    _type("f32", Kind.FLOAT, 32, "float32"),
    _type("f64", Kind.FLOAT, 64, "float64"),
    _type("c64", Kind.COMPLEX, 64, "complex64", np.complex128),
    _type("c128", Kind.COMPLEX, 128, "complex128"),
)
# StableHLO has these too.
STABLEHLO_TYPES = tuple(
    _type(f"f6{form}", Kind.FLOAT, 6, f"float6_{form}", np.float32) for form in ("e2m3fn", "e3m2fn")
)
# A token carries no data. Where an array must stand for one, it is a scalar False.
TOKEN = _type("token", Kind.TOKEN, 0, "bool")
BY_NAME = {element.name: element for element in (*ARRAY_TYPES, *STABLEHLO_TYPES, TOKEN)}
BY_DTYPE = _ByDtype()
PRED, BF16, F16, F32, F64 = (BY_NAME[name] for name in ("pred", "bf16", "f16", "f32", "f64"))
# In elements. From this size, a shift of bf16's bits takes half the time of ml_dtypes' cast.
_SHIFTED_FROM = 2**13


def named(name: str) -> ElementType:
    if name not in BY_NAME:
        raise Error(f"there is no element type '{name}'{suggestion(name, BY_NAME)}")
    return BY_NAME[name]


def type_of(array: Array) -> ElementType:
    try:
        return BY_DTYPE[array.dtype]
    except KeyError:
        raise Error(f"NumPy's {array.dtype} is no HLO element type") from None


def widen(array: Array) -> Array:
    """The same values in the type that NumPy computes them in."""
    element = type_of(array)
    if element is BF16 and array.size >= _SHIFTED_FROM:
        return np.left_shift(array.view(np.uint16), 16, dtype=np.uint32).view(np.float32)
    return array.astype(element.working, copy=False)


def convert(array: Array, target: ElementType) -> Array:
    """Round once to nearest even. Floats truncate and saturate into integers; integers wrap."""
    array = np.asarray(array)
    if array.dtype == target.dtype:
        return array
    source = type_of(array)
    if source.is_complex and not target.is_complex:
        return convert(array.real, target)
    if target.is_complex:
        return array.astype(target.dtype) if source.is_complex else convert(array, target.part).astype(target.dtype)
    values = widen(array)
    if target is PRED:
        return np.asarray(values != 0)
    if target.is_integer:
        if source.is_float:
            values = _saturate(values, target)
        return values.astype(target.working).astype(target.dtype, copy=False)
    if not source.is_float and target.bits < 32:
        values = round_to_odd(values)
    return values.astype(target.dtype)


def _saturate(values: Array, target: ElementType) -> Array:
    whole = np.trunc(values.astype(np.float64))
    too_high = whole >= float(target.highest + 1)
    fitting = np.where(too_high | np.isnan(whole), 0, np.maximum(whole, target.lowest))
    return np.where(too_high, target.highest, fitting.astype(target.working))


def round_to_odd(integers: Array) -> Array:
    """To f64, with a sticky bit for what is lost, so that a second rounding is the only one."""
    if integers.dtype.itemsize < 8:
        return integers.astype(np.float64)
    sticky = np.where(integers & 0x7FF, integers & ~integers.dtype.type(0x7FF) | 0x800, integers)
    return np.where(np.abs(integers.astype(np.float64)) >= 2.0**53, sticky, integers).astype(np.float64)


def make_complex(real: Array, imaginary: Array) -> Array:
    """Parts taken as they are; `real + 1j * imaginary` would spread NaN."""
    result = np.empty(np.broadcast_shapes(real.shape, imaginary.shape), f"c{2 * real.dtype.itemsize}")
    result.real = real
    result.imag = imaginary
    return result


def to_bits(array: Array) -> Array:
    """Each element's bit pattern, as an unsigned integer. Not for complex types."""
    element = type_of(array)
    bits = array.view(f"u{array.dtype.itemsize}")
    return np.asarray(bits & (2**element.bits - 1)) if element.bits < 8 else bits


def from_bits(bits: Array, element: ElementType) -> Array:
    stored = np.asarray(bits).astype(f"u{element.dtype.itemsize}", copy=False)
    if element.bits < 8:
        stored = np.asarray(stored & (2**element.bits - 1))
    return stored.view(element.dtype)


def total_order(array: Array) -> Array:
    """Integers that sort as floats do in IEEE 754's total order: -NaN, -inf, -0, +0, inf, NaN."""
    element = type_of(array)
    bits = to_bits(array).astype(np.int64)
    if element.lowest > 0:  # The type has no sign bit.
        return bits
    magnitude = bits & (2 ** (element.bits - 1) - 1)
    keys = np.where(bits == magnitude, magnitude, ~magnitude)
    # The fnuz types spell their one NaN as -0; XLA sorts it as -NaN.
    return np.where(keys == -1, -(2**element.bits), keys) if element.name.endswith("fnuz") else keys
