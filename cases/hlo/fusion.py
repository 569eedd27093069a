"""Fusions, above all those with several outputs."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from string import Template
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.case import Case, Content
from reference import parse_hlo
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import ArrayShape, leaves


class Row(NamedTuple):
    """HLO with holes. $X is the operands' shape, and $T their element type.

    The entry is a fusion of parameters like the fused computation's, unless `entry` spells it out.
    """

    parameters: tuple[str, ...]
    body: str
    entry: str = ""
    reduces: bool = False
    meets_nan: bool = False


def _reduces(*outputs: str, parameters: tuple[str, ...] = ("$X",)) -> Row:
    """Each output is `operand init dimensions reducer`, or a name. `square` is p0 * p0."""
    lines = ["square = multiply(p0, p0)", "negated = negate(p0)"]
    lines += [f"{name} = $T[] constant({value})" for name, value in INITS.items()]
    for index, output in enumerate(outputs):
        if " " in output:
            lines.append("r{} = reduce({}, {}), dimensions={}, to_apply={}".format(index, *output.split()))
    names = (f"r{index}" if " " in output else output for index, output in enumerate(outputs))
    used = [line for line in lines if any(line.split()[0] in output.split() for output in outputs) or "reduce(" in line]
    return Row(parameters, "\n".join([*used, f"ROOT all = tuple({', '.join(names)})"]), reduces=True)


INITS = {"zero": "0", "low": "-inf", "high": "inf", "five": "5", "two": "2"}
AXES = {"minor": "{2}", "major": "{0}", "major-and-minor": "{0,2}", "all": "{0,1,2}"}
FUSIONS = {
    "single-output": Row(("$X", "$X"), "ROOT r = multiply(subtract(p0, p1), abs(p1))"),
    "two-outputs": Row(("$X", "$X"), "ROOT r = tuple(add(p0, p1), multiply(p0, p1))"),
    "three-outputs-sharing-work": Row(
        ("$X", "$X"), "d = subtract(p0, p1)\nROOT r = tuple(d, maximum(d, p0), multiply(d, d))"
    ),
    "output-repeated": Row(("$X",), "n = negate(p0)\nROOT r = tuple(n, abs(p0), n)"),
    "output-is-parameter": Row(("$X", "$X"), "ROOT r = tuple(p1, minimum(p0, p1))"),
    "outputs-of-different-shapes": Row(
        ("$X",), "t = transpose(p0), dimensions={2,0,1}\nROOT r = tuple(negate(p0), abs(t))"
    ),
    "outputs-of-mixed-types": Row(
        ("$X", "$X"),
        "less = compare(p0, p1), direction=LT\nROOT r = tuple(less, select(less, p1, p0), s32[$DIMS] convert(p0))",
    ),
    "inputs-of-mixed-types": Row(
        ("$X", "s32[$DIMS]", "pred[$DIMS]", "bf16[$DIMS]"),
        "ROOT r = tuple(add(p0, $X convert(p1)), select(p2, p0, $X convert(p3)))",
    ),
    "broadcast-scalar": Row(
        ("$X", "$T[]"), "s = $X broadcast(p1), dimensions={}\nROOT r = tuple(add(p0, s), maximum(p0, s))"
    ),
    "nested-tuple-root": Row(("$X", "$X"), "ROOT r = tuple(tuple(add(p0, p1), tuple(negate(p0))), subtract(p0, p1))"),
    "nested-tuple-parameter": Row(
        ("(($X, ($X)), $X)",),
        """inner = get-tuple-element(p0), index=0
        a = get-tuple-element(inner), index=0
        innermost = get-tuple-element(inner), index=1
        b = get-tuple-element(innermost), index=0
        c = get-tuple-element(p0), index=1
        ROOT r = tuple(subtract(a, b), multiply(b, c))""",
    ),
    "nested-tuple-passed-through": Row(
        ("(($X, $X), $X)",),
        """pair = get-tuple-element(p0), index=0
        c = get-tuple-element(p0), index=1
        ROOT r = tuple(negate(c), pair)""",
    ),
    "outputs-used-afterwards": Row(
        ("$X", "$X"),
        "ROOT r = tuple(add(p0, p1), subtract(p0, p1))",
        """f = fusion(p0, p1), kind=$KIND, calls=fused
        a = get-tuple-element(f), index=0
        b = get-tuple-element(f), index=1
        ROOT r = tuple(maximum(a, p1), b)""",
    ),
    "feeds-fusion": Row(
        ("$X", "$X"),
        "ROOT r = tuple(maximum(p0, p1), subtract(p0, p1))",
        """f = fusion(p0, p1), kind=$KIND, calls=fused
        a = get-tuple-element(f), index=0
        b = get-tuple-element(f), index=1
        ROOT r = fusion(b, a), kind=$KIND, calls={
          q0 = $X parameter(0)
          q1 = $X parameter(1)
          ROOT s = tuple(abs(q0), minimum(q0, q1))
        }""",
    ),
    "feeds-map": Row(
        ("$X", "$X"),
        "ROOT r = tuple(abs(p0), multiply(p0, p1))",
        """f = fusion(p0, p1), kind=$KIND, calls=fused
        a = get-tuple-element(f), index=0
        b = get-tuple-element(f), index=1
        ROOT r = map(a, b), dimensions={0,1,2}, to_apply={
          ROOT s = subtract($T[] parameter(0), negate($T[] parameter(1)))
        }""",
    ),
    "one-reduce": Row(
        ("$X",), "ROOT r = reduce(abs(p0), $T[] constant(0)), dimensions={2}, to_apply=add", reduces=True
    ),
    **{f"two-reduces-{n}": _reduces(f"p0 zero {d} add", f"square zero {d} max") for n, d in AXES.items()},
    **{
        f"three-reduces-{name}": _reduces(f"square zero {d} add", f"p0 low {d} max", f"negated high {d} min")
        for name, d in AXES.items()
    },
    **{f"reduce-beside-elementwise-{n}": _reduces("negated", f"p0 zero {d} add", "square") for n, d in AXES.items()},
    "reduces-over-different-dimensions": _reduces("p0 zero {2} add", "p0 zero {0,1} add"),
    "reduces-meet-nan": _reduces("p0 low {1,2} max", "p0 high {1,2} min")._replace(meets_nan=True),
    "init-not-identity": _reduces("p0 five {2} add", "p0 two {2} max"),
    "init-parameters": _reduces("p0 p1 {2} add", "p0 p2 {2} max", parameters=("$X", "$T[]", "$T[]")),
}
SIZES = {"small": (3, 5, 7), "large": (13, 37, 71)}
TYPES = ("f16", "f32")
_PROGRAM = """HloModule fusion
$REDUCERS
fused {
$PARAMETERS
$BODY
}
ENTRY main {
$PARAMETERS
$ENTRY
}
"""
_REDUCER = "{name} {{ ROOT r = {opcode}($T[] parameter(0), $T[] parameter(1)) }}"


def cases() -> Iterator[Case]:
    for (name, row), type_name, size in product(FUSIONS.items(), TYPES, SIZES):
        for kind in ("kLoop", "kInput") if row.reduces else ("kLoop",):
            yield Case(
                f"fusion/{name}/{kind}/{type_name}/{size}", partial(_content, row, kind, BY_NAME[type_name], size)
            )
    for kind, type_name in product(("kOutput", "kCustom"), TYPES):
        content = partial(_content, FUSIONS["two-outputs"], kind, BY_NAME[type_name], "small")
        yield Case(f"fusion/two-outputs/{kind}/{type_name}/small", content)


def _content(row: Row, kind: str, element: ElementType, size: str, random: Generator) -> Content:
    operands = ", ".join(f"p{number}" for number in range(len(row.parameters)))
    reducers = {"add": "add", "max": "maximum", "min": "minimum"}
    outline = Template(_PROGRAM).substitute(
        REDUCERS="\n".join(
            _REDUCER.format(name=n, opcode=o) for n, o in reducers.items() if f"to_apply={n}" in row.body
        ),
        PARAMETERS="\n".join(f"p{number} = {shape} parameter({number})" for number, shape in enumerate(row.parameters)),
        BODY=row.body,
        ENTRY=row.entry or f"ROOT r = fusion({operands}), kind=$KIND, calls=fused",
    )
    dims = ",".join(map(str, SIZES[size]))
    module = parse_hlo(Template(outline).substitute(X=f"{element}[{dims}]", T=element, DIMS=dims, KIND=kind))
    shapes = leaves(*module.parameter_shapes)
    if not row.reduces:
        return Content(module, [[inputs.modest(random, s.type, s.dims) for s in shapes] for _ in range(2)])
    terms = shapes[0].size // min(leaf.size for leaf in leaves(module.result_shape))
    runs = [[_exact(random, shape, terms) for shape in shapes] for _ in range(2)]
    if terms**1.5 * element.unit_roundoff < 0.25:
        runs.append([inputs.modest(random, shape.type, shape.dims) for shape in shapes])
    if row.meets_nan:
        runs.append([inputs.sprinkled(random, runs[0][0], [np.nan], 0.5 / terms)])
    return Content(module, runs)


def _exact(random: Generator, shape: ArrayShape, terms: int) -> Array:
    """Whole numbers such that even the sum of their squares is exact: nonzero where the type has room."""
    if not shape.dims:
        return inputs.whole(random, shape.type, (), 3, 7)
    room = 2**shape.type.mantissa_bits
    largest = int(np.clip((room / terms) ** 0.5, 2, 9))
    values = random.integers(1, largest, shape.dims, endpoint=True) * random.choice([-1, 1], shape.dims)
    return inputs.typed(values * (random.random(shape.dims) < room / (terms * largest**2)), shape.type)
