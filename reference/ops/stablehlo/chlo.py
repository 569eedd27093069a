"""CHLO's functions that HLO has no op for. No spec defines them, so each carries the decomposition that does.

https://openxla.org/stablehlo/spec#chlo
"""

from reference.ir.module import Computation
from reference.ir.op import OpClass, Region, op
from reference.ir.shapes import ArrayShape, Shape
from reference.ir.syntax.attributes import COMPUTATION
from reference.ir.traits import Trait
from reference.ops import checks

_UNARY = (
    *("atan", "bessel_i1e", "conj", "digamma", "erf_inv", "erfc", "is_inf", "is_neg_inf", "is_pos_inf", "lgamma"),
    "square",
    # HLO has these for real numbers.
    *("acos", "acosh", "asin", "asinh", "atanh", "cosh", "sinh"),
)
_BINARY = ("next_after", "polygamma", "zeta")


def _shape(*operands: ArrayShape, decomposition: Computation) -> Shape:
    checks.takes(decomposition, operands, "the decomposition")
    return decomposition.root.shape


def _by_decomposition(*operands: object, decomposition: Region) -> object:
    return decomposition(*operands)


for _arity, _names in ((1, _UNARY), (2, _BINARY)):
    for _name in _names:
        op(
            f"chlo.{_name}",
            OpClass.APPROXIMATE,
            _shape,
            arity=_arity,
            attributes={"decomposition": COMPUTATION},
            traits=Trait.STORED,
        )(_by_decomposition)
