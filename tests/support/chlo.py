"""Programs of one CHLO op, inputs for them, and their exact results from mpmath."""

import math
from itertools import product

import mpmath
import numpy as np

from cases.building import inputs
from reference import parse_stablehlo
from reference.formats.stablehlo.types import type_text
from reference.ir.element_types import BY_NAME, convert, make_complex, type_of
from reference.ir.shapes import ArrayShape


def _zeta(s, q):
    """mpmath's own loses digits for a large s, unless it is given many. It has a complex answer for a negative q."""
    if q < 0:
        count = math.ceil(-q)
        return mpmath.fsum((q + k) ** -int(s) for k in range(count)) + _zeta(s, q + count)
    with mpmath.workprec(120 + int(s * max(0, math.log2(q)))):
        return mpmath.zeta(s, q)


def _polygamma(n, x):
    return mpmath.digamma(x) if n == 0 else (-1) ** (n + 1) * mpmath.factorial(n) * _zeta(n + 1, x)


_EXACT = {
    "bessel_i1e": lambda x: mpmath.besseli(1, x) * mpmath.exp(-abs(x)),
    "erf_inv": mpmath.erfinv,
    "lgamma": lambda x: mpmath.loggamma(x).real,
    "polygamma": _polygamma,
    "square": lambda x: x * x,
    "zeta": _zeta,
}


def program(name, *operands, result=None):
    types = [type_text(ArrayShape(type_of(each), each.shape)) for each in operands]
    result = type_text(ArrayShape(BY_NAME[result], operands[0].shape)) if result else types[0]
    names = [f"%x{number}" for number in range(len(operands))]
    parameters = ", ".join(map("{}: {}".format, names, types))
    return parse_stablehlo(f"""
        func.func @main({parameters}) -> {result} {{
          %r = "chlo.{name}"({", ".join(names)}) : ({", ".join(types)}) -> {result}
          return %r : {result}
        }}""")


def exact(name, *operands):
    """In f64 or c128, for finite operands within the function's domain."""
    function = _EXACT.get(name) or getattr(mpmath, name)
    element = type_of(operands[0])
    number = complex if element.is_complex else float
    columns = [each.astype(element.widest).tolist() for each in operands]
    # A complex result may have one part far smaller than the other.
    with mpmath.workprec(2400 if element.is_complex else 120):
        return np.array([number(function(*map(mpmath.mpmathify, row))) for row in zip(*columns, strict=True)])


def typed(values, type_name):
    with np.errstate(all="ignore"):
        return convert(np.asarray(values), BY_NAME[type_name])


def ulps_apart(found, wanted):
    """From values of some type to exact ones. An overflow that should be one is no distance."""
    element = type_of(found)
    wide = found.astype(np.float64)
    with np.errstate(all="ignore"):
        distance = np.abs(wide - wanted) / element.ulp(wanted)
    return np.where(wide == typed(wanted, element.name).astype(np.float64), 0, distance)


def samples(name, type_name, count):
    """Operands from all over the function's domain, and from where its formulas change or cancel."""
    element = BY_NAME[type_name]
    random = np.random.default_rng(0)
    part = element.part

    def between(low, high):
        return random.uniform(low, high, count)

    def sizes(least, most):
        return np.exp(between(math.log(least), math.log(most)))

    def signed(values):
        return values * random.choice([-1, 1], len(values))

    def joined(*groups):
        return typed(np.concatenate(groups), part.name)

    def off_the_poles(values):
        wide = values.astype(np.float64)
        return np.where(wide == np.floor(np.minimum(wide, 0)), typed(0.75, part.name), values)

    anywhere = sizes(part.smallest_normal * 4, part.highest / 4)
    small = sizes(part.smallest_normal * 4, 0.9)
    by_one = sizes(4 * part.unit_roundoff, 0.5)
    overflow = math.log(part.highest)

    if element.is_complex:
        reach = between(0, overflow + 0.6) if name in ("sinh", "cosh") else anywhere
        reach = np.sqrt(reach) if name == "square" else reach
        first = signed(joined(between(0, 3), reach, 1 + signed(by_one), small))
        second = signed(joined(between(0, 3), random.permutation(reach), by_one, between(0, 3)))
        first = typed(first, part.name)
        second = typed(second, part.name)
        return [make_complex(second, first) if name in ("atan", "asinh") else make_complex(first, second)]
    if name in ("zeta", "polygamma"):
        whole = np.floor(between(2, 9))
        if name == "zeta":
            first = joined(between(1.01, 8), 1 + by_one, whole, whole)
        else:
            first = joined(whole - 2, whole - 1, whole + 6, whole - 1)
        return [first, off_the_poles(joined(between(0.05, 12), sizes(0.01, 1e4), between(0.5, 30), between(-4, 0)))]
    if name in ("lgamma", "digamma"):
        roots = random.choice([1, 1.4616321449683623, 2], count) + signed(by_one)
        return [off_the_poles(joined(between(0, 12), anywhere, roots, between(-12, 0), -small))]
    if name in ("asin", "acos", "atanh", "erf_inv"):
        return [joined(between(-0.99, 0.99), signed(small), signed(1 - by_one))]
    if name == "acosh":
        return [joined(between(1, 5), 1 + anywhere, 1 + by_one)]
    if name in ("sinh", "cosh"):
        return [joined(between(-3, 3), signed(small), signed(between(0, overflow)), overflow + between(0, 1))]
    if name == "erfc":
        return [joined(between(-3, 3), signed(small), between(0, math.sqrt(overflow) + 1))]
    return [joined(between(-3, 3), between(-25, 25), signed(anywhere))]


def special_operands(name, type_name):
    values = inputs.special(BY_NAME[type_name])
    if name not in ("zeta", "polygamma", "next_after", "mulhi"):
        return [values]
    pairs = np.array(list(product(range(len(values)), repeat=2)))
    return [values[pairs[:, 0]], values[pairs[:, 1]]]
