"""Which ULPs a profile needs for what a sweep measured."""

import math
from collections.abc import Sequence

from conformance.tools.profile_draft import draft_text
from reference.bounds.policy.allowances import CLOSED_BY_DEFAULT
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import BY_NAME, Kind
from reference.ir.op import OpClass
from reference.ops import OPS
from reports.results import Result, Sweep
from reports.text import one_line

_LEAST_LIMIT = 4


def profile_text(title: str, results: Sequence[Result], profile: Profile) -> str:
    """The profile that was in force, with more ULPs where that is all that a function needs."""
    header: dict[str, object] = {
        "deny": sorted(profile.denied - CLOSED_BY_DEFAULT),
        "flush": sorted(profile.flushed_types),
    }
    reopened = (CLOSED_BY_DEFAULT - profile.denied) | profile.requested
    if reopened:
        header["allow"] = sorted(reopened)
    if profile.accumulators:
        header["accumulators"] = dict(profile.accumulators)
    ulps = {}
    for op, by_type in profile.ulps.items():
        ulps[op] = {type_name: repr(value) for type_name, value in by_type.items()}
    for result in results:
        rounds = OPS[result.op].op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
        sweep = result.sweep
        if not sweep or not rounds or BY_NAME[result.type].kind not in Kind.INEXACT:
            continue
        if sweep.wrong or sweep.largest > 0.5:
            ulps.setdefault(result.op, {})[result.type] = _value(result.type, sweep)
    return draft_text(f"Measured on {one_line(title)}", header, ulps)


def _value(type_name: str, sweep: Sweep) -> str:
    """An error that takes half of the digits is a fault, and no tolerance."""
    limit = max(_LEAST_LIMIT, 2 ** (BY_NAME[type_name].part.mantissa_bits / 2))
    measured = f"measured: {sweep.largest:g} at {', '.join(sweep.at)}"
    if sweep.wrong and sweep.allowed < sweep.largest <= limit:
        needed = 2 ** math.ceil(math.log2(sweep.largest))
        return f"{needed:g}  # {measured}; raised from {sweep.allowed:g}"
    if sweep.wrong:
        measured += "; wrong, and not drafted"
    return f"{sweep.allowed:g}  # {measured}"
