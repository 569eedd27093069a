"""The checks in a test function, and the function without them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reference.base.errors import Error
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Dense, Operation, Region
from reference.formats.stablehlo.reading.building import RETURNS
from reference.formats.stablehlo.reading.refining import module_of
from reference.formats.stablehlo.reading.source import Source
from reference.interpreter.core import Interpreter, literal_domain
from reference.ir.element_types import Array
from reference.ir.shapes import flatten

# Upstream's defaults: for the op, for the custom-call of the same name, and in ULPs.
_ALMOST = 1e-4
_ALMOST_AS_A_CALL = 1e-3
_CLOSE_ULPS = 3


@dataclass(frozen=True)
class Tolerance:
    absolute: float = 0.0
    ulps: int = 0


@dataclass(frozen=True)
class Check:
    actual: str
    expected: str | Dense | None  # A value's name, or a constant. A check against a file has neither.
    tolerance: Tolerance


def check_name(operation: Operation) -> str:
    """Such as expect_eq. It is empty if the operation is no check."""
    name = operation.target or operation.name
    return name.removeprefix("check.") if name.startswith("check.") else ""


def checks_in(function: Operation) -> list[Check]:
    operations = function.regions[0].operations
    sources = {name for each in operations if not each.operands for name in each.results}
    return [_check(each, sources) for each in operations if check_name(each)]


def _check(operation: Operation, sources: set[str]) -> Check:
    """Of two values, the expected one is the second, unless only the first is a constant."""
    name = check_name(operation)
    given = Given(operation.attributes)
    tolerance = Tolerance()
    if "almost" in name:
        default = _ALMOST if operation.name.startswith("check.") else _ALMOST_AS_A_CALL
        tolerance = Tolerance(absolute=given.number("tolerance", default))
    if "close" in name:
        tolerance = Tolerance(ulps=given.integer("max_ulp_difference", _CLOSE_ULPS))
    if len(operation.operands) == 2:
        first, second = operation.operands
        is_swapped = first in sources and second not in sources
        return Check(second, first, tolerance) if is_swapped else Check(first, second, tolerance)
    value = operation.attributes.get("value")
    if len(operation.operands) != 1 or not (isinstance(value, Dense) or "serialized" in name):
        raise Error(f"check.{name} must have two values, or a value and a constant")
    return Check(operation.operands[0], value if isinstance(value, Dense) else None, tolerance)


def returning(function: Operation, names: Sequence[str], keeps_effects: bool = True) -> Operation:
    """The function with these values as its results, and with only the operations that it then needs."""
    region = function.regions[0]
    needed = set(names)
    kept = []
    for operation in reversed(region.operations):
        if check_name(operation) or operation.name in RETURNS:
            continue
        if needed.intersection(operation.results) or (keeps_effects and not operation.results):
            kept.append(operation)
            needed.update(operation.operands, *(inner.free_names for inner in operation.regions))
    ending = Operation("func.return", (), list(names), {}, (), (), (), function.position)
    attributes = {key: value for key, value in function.attributes.items() if key != "function_type"}
    return replace(function, attributes=attributes, regions=[Region(region.arguments, [*reversed(kept), ending])])


def values_of(source: Source, function: Operation, names: Sequence[str]) -> list[Array]:
    """Of values that follow from constants alone."""
    module = module_of(source, returning(function, names, keeps_effects=False))
    if module.parameter_shapes:
        raise Error("what a test expects, or passes to its processes, must not depend on arguments")
    with np.errstate(all="ignore"):
        return [np.asarray(each) for each in flatten(Interpreter(literal_domain).plan(module.entry)())]


def expected_value(source: Source, function: Operation, check: Check) -> Array | None:
    if isinstance(check.expected, str):
        return values_of(source, function, [check.expected])[0]
    return None if check.expected is None else check.expected.array
