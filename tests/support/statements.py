"""A strategy for runs of elementwise instructions on one shape."""

from hypothesis import strategies as st

from conformance.strategies.instructions import listed, shape
from reference.ops import OPS
from tests.support.strategies import element_types

TYPES = ("pred", "s4", "s8", "u16", "s32", "u32", "s64", "f8e5m2", "bf16", "f16", "f32", "f64", "c64")
SAME_TYPE = [op for op in OPS.values() if op.formula and op.name not in ("is-finite", "complex", "real", "imag")]
DIRECTIONS = ("EQ", "NE", "GE", "GT", "LE", "LT")


@st.composite
def statements(draw, element, dims, names):
    """Lines that each add a value of this shape to `names`, and the computations that they call."""
    own, lines, callees = shape(element, dims), [], []
    ops = [op for op in SAME_TYPE if op.takes(element) and not (element.is_complex and op.name == "abs")]
    common = [op for op in ops if op.name in ("add", "subtract", "multiply", "divide", "maximum", "minimum")]
    numbers = ("(0, 0)", "(1, 0)") if element.is_complex else "01"
    for _ in range(draw(st.integers(1, 8))):
        x, y, z = (draw(st.sampled_from(names)) for _ in range(3))
        new, op = f"{names[0]}_{len(names)}", draw(st.sampled_from(common) | st.sampled_from(ops))
        plain = f"{op.name}({', '.join((x, y)[: op.arity])})"
        choices = [
            plain,
            plain,
            f"select(compare({x}, {y}), direction={draw(st.sampled_from(DIRECTIONS))}, {y}, {z})",
            f"{own} broadcast({element}[] constant({draw(st.sampled_from(numbers))})), dimensions={{}}",
            f"{own} convert({shape(draw(element_types(*TYPES)), dims)} convert({x}))",
            f"reverse({x}), dimensions={listed(range(len(dims)))}",
            f"clamp({x}, {y}, {z})",
            f"call({x}, {y}), to_apply=f_{new}",
        ]
        text = draw(st.sampled_from(choices))
        if text.startswith("select"):
            test, _, rest = text.removeprefix("select(").rpartition(f", {y}, {z})")
            lines.append(f"{new}_is = {test}")
            text = f"select({new}_is, {y}, {z}){rest}"
        if text.startswith("call"):
            inner = f"{op.name}({', '.join('pq'[: op.arity])})"
            callees.append(f"f_{new} {{\np = {own} parameter(0)\nq = {own} parameter(1)\nr = tuple({inner}, p)\n}}")
            lines.append(f"{new}_both = {text}")
            text = f"get-tuple-element({new}_both), index={draw(st.integers(0, 1))}"
        lines.append(f"{new} = {text}")
        names.append(new)
    return "\n".join(lines), "\n".join(callees)
