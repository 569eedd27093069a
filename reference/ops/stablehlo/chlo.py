"""CHLO's functions that HLO has no op for. No spec defines them, so each carries the decomposition that does.

https://openxla.org/stablehlo/spec#chlo
"""

from reference.ir.module import Computation
from reference.ir.op import OpClass, Region, op
from reference.ir.shapes import ArrayShape, Shape
from reference.ir.syntax.attributes import COMPUTATION
from reference.ir.traits import Trait
from reference.ops import checks

_UNARY_FUNCTIONS = (
    *("atan", "bessel_i1e", "erf_inv", "erfc"),
    # HLO has these for real numbers.
    *("acos", "acosh", "asin", "asinh", "atanh", "cosh", "sinh"),
)


def _shape(*operands: ArrayShape, decomposition: Computation) -> Shape:
    checks.takes(decomposition, operands, "the decomposition")
    return decomposition.root.shape


def _by_decomposition(*operands: object, decomposition: Region) -> object:
    return decomposition(*operands)


def _register(op_class: OpClass, arity: int, *names: str, traits: Trait = Trait.NONE) -> None:
    for name in names:
        op(
            f"chlo.{name}",
            op_class,
            _shape,
            arity=arity,
            attributes={"decomposition": COMPUTATION},
            traits=Trait.STORED | traits,
        )(_by_decomposition)


_register(OpClass.APPROXIMATE, 1, *_UNARY_FUNCTIONS)
_register(OpClass.APPROXIMATE, 1, "digamma", "lgamma", traits=Trait.CANCELS)
_register(OpClass.APPROXIMATE, 2, "polygamma", "zeta")
_register(OpClass.ROUNDED, 1, "square")
_register(OpClass.EXACT, 1, "conj", "is_inf", "is_neg_inf", "is_pos_inf")
_register(OpClass.EXACT, 2, "next_after")
