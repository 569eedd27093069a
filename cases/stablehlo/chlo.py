"""The CHLO ops that JAX emits. A backend gets them decomposed unless it says that it takes them."""

from collections.abc import Sequence

from cases.building import inputs
from cases.building.table import F32, Maker, distinct, fixed, signs, within
from cases.stablehlo.parts import COMMON, F32_BF16, among, between
from cases.stablehlo.table import Row

_C64 = ("c64",)
# Where each is defined.
_DOMAINS = {
    "acos": (-1, 1),
    "acosh": (1, 9),
    "asin": (-1, 1),
    "asinh": (-9, 9),
    "atan": (-9, 9),
    "atanh": (-0.95, 0.95),
    "bessel_i1e": (-12, 12),
    "cosh": (-5, 5),
    "digamma": (2, 12),
    "erf": (-3, 3),
    "erf_inv": (-0.99, 0.99),
    "erfc": (-3, 3),
    "lgamma": (2.5, 12),
    "sinh": (-5, 5),
    "square": (-9, 9),
}


def _unary(op: str, types: Sequence[str], maker: Maker = inputs.modest) -> Row:
    return Row(f'%x: T[23]; %r = "chlo.{op}"(%x)', types, [(maker,)])


def _binary(op: str, types: Sequence[str], *makers: Maker) -> Row:
    return Row(f'%x: T[23]; %y: T[23]; %r = "chlo.{op}"(%x, %y)', types, [makers])


def _top_k(types: Sequence[str], maker: Maker) -> Row:
    return Row('%x: T[3,11]; %r, %places = "chlo.top_k"(%x) <{k = 4 : i64}> -> T[3,4], s32[3,4]', types, [(maker,)])


_RAGGED_NUMBERS = (
    "lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], "
    "lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]"
)

TABLE = {
    **{f"chlo.{op}/plain": _unary(op, F32_BF16, between(*ends)) for op, ends in _DOMAINS.items()},
    **{f"chlo.{op}/complex": _unary(op, _C64) for op in ("acos", "asinh", "cosh", "square")},
    **{f"chlo.{op}/negative": _unary(op, F32, among(-0.25, -0.75, -1.25, -3.5, -5.5)) for op in ("digamma", "lgamma")},
    "chlo.conj/plain": _unary("conj", _C64),
    "chlo.mulhi/plain": _binary("mulhi", ("s32", "u32"), inputs.ordinary),
    "chlo.next_after/plain": _binary("next_after", F32_BF16, inputs.modest),
    "chlo.polygamma/plain": _binary("polygamma", F32, within(1, 3), between(0.5, 6)),
    "chlo.zeta/plain": _binary("zeta", F32, between(1.5, 5), between(0.5, 6)),
    "chlo.top_k/plain": _top_k(COMMON, distinct),
    "chlo.top_k/ties": _top_k(F32, within(1, 3)),
    "chlo.ragged_dot/plain": Row(
        '%a: T[7,5]; %b: T[3,5,4]; %sizes: s32[3]; %r = "chlo.ragged_dot"(%a, %b, %sizes) '
        f"<{{ragged_dot_dimension_numbers = #chlo.ragged_dot<{_RAGGED_NUMBERS}>}}> -> T[7,4]",
        runs=[(signs, signs, fixed(sizes)) for sizes in ([2, 1, 4], [3, 0, 4])],
    ),
}
