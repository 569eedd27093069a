"""Which ULPs, or which absolute error, a profile needs for what a sweep measured."""

import math
from collections.abc import Mapping, Sequence

import tomlkit

from conformance.tools.profile_draft import draft_text
from reference.bounds.policy.allowances import CLOSED_BY_DEFAULT, Allowance
from reference.bounds.policy.error_tables import OUTSIDE_UNSPECIFIED
from reference.bounds.policy.profile import Profile
from reference.bounds.policy.stated_errors import StatedError
from reference.ir.element_types import BY_NAME, F32, Kind
from reference.ir.op import OpClass
from reference.ops import OPS
from reports.results import Result, Sweep
from reports.text import one_line

_LEAST_LIMIT = 4


def profile_text(title: str, results: Sequence[Result], profile: Profile, furthest_wrong: Mapping[str, float]) -> str:
    """The profile that was in force, with more room where that is all that a function needs."""
    ulps = {}
    for op, by_type in profile.ulps.items():
        ulps[op] = {type_name: repr(value) for type_name, value in by_type.items()}
    errors = [_error_text(each) for each in profile.errors]
    for result in results:
        rounds = OPS[result.op].op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
        sweep = result.sweep
        if not sweep or not rounds or BY_NAME[result.type].kind not in Kind.INEXACT:
            continue
        if not sweep.wrong and sweep.largest <= 0.5:
            continue
        figure = sweep.allowed
        comment = f"measured: {sweep.largest:g} at {', '.join(sweep.at)}"
        furthest = furthest_wrong.get(result.case, math.inf)
        if sweep.wrong and not furthest:
            comment += f"; a zero has the wrong sign, which {Allowance.UNSIGNED_ZERO} admits"
        elif sweep.wrong and _needs_only_ulps(result.type, sweep):
            figure = _power_of_two_above(sweep.largest)
            comment += f"; raised from {sweep.allowed:g}"
        elif sweep.wrong and _needs_only_absolute(result, furthest):
            stated = StatedError((result.op,), (result.type,), absolute=_power_of_two_above(furthest))
            errors.append(f"# Measured: an absolute error of {furthest:.3g}.\n{_error_text(stated)}")
        elif sweep.wrong:
            comment += "; wrong, and not drafted"
        ulps.setdefault(result.op, {})[result.type] = f"{figure:g}  # {comment}"
    return "\n".join([draft_text(f"Measured on {one_line(title)}", _settings(profile), ulps), *errors])


def _settings(profile: Profile) -> dict[str, object]:
    settings: dict[str, object] = {
        "deny": sorted(profile.denied - CLOSED_BY_DEFAULT),
        "flush": sorted(profile.flushed_types),
    }
    reopened = (CLOSED_BY_DEFAULT - profile.denied) | profile.requested
    if reopened:
        settings["allow"] = sorted(reopened)
    if profile.accumulators:
        settings["accumulators"] = dict(profile.accumulators)
    if profile.rounding:
        settings["rounding"] = {type_name: mode.value for type_name, mode in profile.rounding.items()}
    return settings


def _needs_only_ulps(type_name: str, sweep: Sweep) -> bool:
    """An error that takes half of the digits is a fault, and no tolerance."""
    limit = max(_LEAST_LIMIT, 2 ** (BY_NAME[type_name].part.mantissa_bits / 2))
    return bool(sweep.allowed < sweep.largest <= limit)


def _needs_only_absolute(result: Result, furthest: float) -> bool:
    """Only a function may have such an error. The digits are those of 1, in the type that it is computed in."""
    digits = max(BY_NAME[result.type].part.mantissa_bits, F32.mantissa_bits)
    return OPS[result.op].op_class is OpClass.APPROXIMATE and furthest <= 2 ** -(digits / 2)


def _power_of_two_above(value: float) -> float:
    return math.ldexp(1.0, math.ceil(math.log2(value)))


def _error_text(error: StatedError) -> str:
    figures = {"absolute": error.absolute, "relative": error.relative, "ulps": error.ulps}
    table: dict[str, object] = {"ops": list(error.ops), "types": list(error.types)}
    table |= {key: figure for key, figure in figures.items() if figure} or {"ulps": 0}
    if error.inputs:
        table |= {"range": [error.inputs.low, error.inputs.high], "range_of": error.inputs.of.value}
        if error.inputs.is_unspecified_outside:
            table["outside"] = OUTSIDE_UNSPECIFIED
    return tomlkit.dumps({"error": [table]})
