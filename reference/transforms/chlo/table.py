"""The table from each of CHLO's functions to its formulas."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from reference.base.errors import Error, counted
from reference.ir.module import Computation
from reference.ir.shapes import ArrayShape
from reference.ops import checks
from reference.transforms.chlo import bessel, complexes, elementary, error_functions, exact, gamma, zeta
from reference.transforms.formulas import in_f32
from reference.transforms.tensors import Tensor, region

_Formula: TypeAlias = Callable[..., Tensor]


class _Formulas(NamedTuple):
    """One for each kind of type that the function takes."""

    on_floats: _Formula | None = None
    on_complex_numbers: _Formula | None = None
    on_integers: _Formula | None = None
    arity: int = 1


_FUNCTIONS = {
    "chlo.acos": _Formulas(in_f32(elementary.acos), complexes.acos),
    "chlo.acosh": _Formulas(in_f32(elementary.acosh), complexes.acosh),
    "chlo.asin": _Formulas(in_f32(elementary.asin), complexes.asin),
    "chlo.asinh": _Formulas(in_f32(elementary.asinh), complexes.asinh),
    "chlo.atan": _Formulas(in_f32(elementary.atan), complexes.atan),
    "chlo.atanh": _Formulas(in_f32(elementary.atanh), complexes.atanh),
    "chlo.bessel_i1e": _Formulas(in_f32(partial(bessel.scaled_bessel, 1))),
    "chlo.conj": _Formulas(Tensor.conj, Tensor.conj),
    "chlo.cosh": _Formulas(in_f32(elementary.cosh), complexes.cosh),
    "chlo.digamma": _Formulas(in_f32(gamma.digamma)),
    "chlo.erf": _Formulas(in_f32(error_functions.erf)),
    "chlo.erf_inv": _Formulas(in_f32(error_functions.erf_inv)),
    "chlo.erfc": _Formulas(in_f32(error_functions.erfc)),
    "chlo.is_inf": _Formulas(exact.is_inf),
    "chlo.is_neg_inf": _Formulas(exact.is_neg_inf),
    "chlo.is_pos_inf": _Formulas(exact.is_pos_inf),
    "chlo.lgamma": _Formulas(in_f32(gamma.lgamma)),
    "chlo.mulhi": _Formulas(on_integers=exact.mulhi, arity=2),
    "chlo.next_after": _Formulas(exact.next_after, arity=2),
    "chlo.polygamma": _Formulas(in_f32(zeta.polygamma), arity=2),
    "chlo.sinh": _Formulas(in_f32(elementary.sinh), complexes.sinh),
    "chlo.square": _Formulas(elementary.square, complexes.square, elementary.square),
    "chlo.zeta": _Formulas(in_f32(zeta.zeta), arity=2),
}


def decomposition(name: str, shapes: Sequence[ArrayShape]) -> Computation:
    """It takes the operands of the op, such as "chlo.lgamma", and gives its result."""
    if name not in _FUNCTIONS:
        raise Error(f"{name} is none of CHLO's elementwise functions")
    arity = _FUNCTIONS[name].arity
    if len(shapes) != arity:
        raise Error(f"{name} takes {counted(arity, 'operand')}, but is given {len(shapes)}")
    try:
        checks.same_type(*shapes)
        checks.same_dims(*shapes)
    except Error as error:
        raise Error(f"{name}: {error.cause}") from None
    return _built(name, *shapes)


@lru_cache(maxsize=256)  # A model has the same function on the same shape in each of its layers.
def _built(name: str, *shapes: ArrayShape) -> Computation:
    return region(name, _formula(name, shapes[0]), *shapes).entry


def _formula(name: str, shape: ArrayShape) -> _Formula:
    if shape.quantization:
        raise Error(f"{name} takes no quantized tensor")
    formulas = _FUNCTIONS[name]
    element = shape.type
    if element.is_float and formulas.on_floats:
        return formulas.on_floats
    if element.is_complex and formulas.on_complex_numbers:
        return formulas.on_complex_numbers
    if element.is_integer and formulas.on_integers:
        return formulas.on_integers
    raise Error(f"{name} is not defined on {element}")
