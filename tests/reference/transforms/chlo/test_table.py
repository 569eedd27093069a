"""Every function has a decomposition in plain ops, and operands that it does not take are refused."""

import pytest

from reference import Error
from reference.formats.stablehlo.forms import BY_OP
from reference.ir.op import STABLEHLO_OPS
from reference.ir.syntax.shape_text import parse_shape
from reference.transforms.chlo import decomposition

ARITIES = {name: op.arity for name, op in STABLEHLO_OPS.items() if name.startswith("chlo.")}


def of(name, *shapes):
    return decomposition(name, list(map(parse_shape, shapes)))


@pytest.mark.parametrize(
    ("name", "shapes"),
    [
        *((name, ["f32[3]"] * arity) for name, arity in ARITIES.items()),
        *((f"chlo.{name}", ["c64[3]"]) for name in ("acos", "asinh", "atan", "cosh", "sinh", "square")),
        ("chlo.erf", ["bf16[3]"]),
        ("chlo.mulhi", ["s64[3]"] * 2),
    ],
)
def test_it_has_only_elementwise_ops_of_stablehlo(name, shapes):
    for each in of(name, *shapes).instructions:
        if each.operands and each.op.name != "broadcast":
            assert each.op.is_elementwise
            assert BY_OP[each.op].name.startswith("stablehlo.")


@pytest.mark.parametrize(
    ("name", "shapes", "cause"),
    [
        ("chlo.gamma", ["f32[3]"], "none of CHLO's elementwise functions"),
        ("chlo.lgamma", ["c64[3]"], "chlo.lgamma is not defined on c64"),
        ("chlo.erfc", ["s32[3]"], "chlo.erfc is not defined on s32"),
        ("chlo.mulhi", ["f32[3]"] * 2, "chlo.mulhi is not defined on f32"),
        ("chlo.zeta", ["f32[3]"], "takes 2 operands, but is given 1"),
        ("chlo.zeta", ["f32[3]", "f64[3]"], "chlo.zeta: .*element types differ"),
        ("chlo.zeta", ["f32[3]", "f32[]"], "chlo.zeta: "),
    ],
)
def test_refusals(name, shapes, cause):
    with pytest.raises(Error, match=cause):
        of(name, *shapes)
