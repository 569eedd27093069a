"""What a sweep measured, as a numerics profile."""

import math
from collections.abc import Sequence

import tomlkit

from reference.bounds.policy.allowances import CLOSED_BY_DEFAULT
from reference.bounds.policy.profile import VERSION, Profile
from reference.ir.element_types import BY_NAME, Kind
from reference.ir.op import OpClass
from reference.ops import OPS
from reports.results import Result, Sweep
from reports.text import one_line

_LEAST_LIMIT = 4


def profile_text(title: str, results: Sequence[Result], profile: Profile) -> str:
    """The profile that was in force, with more ULPs where that is all that a function needs."""
    header = {
        "version": VERSION,
        "deny": sorted(profile.denied - CLOSED_BY_DEFAULT),
        "flush": sorted(profile.flushed_types),
    }
    reopened = CLOSED_BY_DEFAULT - profile.denied
    if reopened:
        header["allow"] = sorted(reopened)
    lines = [f"# Measured on {one_line(title)}. Check each line against what the backend promises."]
    lines.append(tomlkit.dumps(header | ({"accumulators": dict(profile.accumulators)} if profile.accumulators else {})))
    tables = {op: {name: f"{name} = {ulps!r}" for name, ulps in own.items()} for op, own in profile.ulps.items()}
    for result in results:
        rounds = OPS[result.op].op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
        sweep = result.sweep if rounds and BY_NAME[result.type].kind in Kind.INEXACT else None
        if sweep and (sweep.wrong or sweep.largest > 0.5):
            tables.setdefault(result.op, {})[result.type] = _line(result.type, sweep)
    lines += [f"[ulps.{op}]\n" + "".join(f"{line}\n" for line in own.values()) for op, own in tables.items()]
    return "\n".join(lines)


def _line(type_name: str, sweep: Sweep) -> str:
    """An error that takes half of the digits is a fault, and no tolerance."""
    limit = max(_LEAST_LIMIT, 2 ** (BY_NAME[type_name].part.mantissa_bits / 2))
    measured = f"measured: {sweep.largest:g} at {', '.join(sweep.at)}"
    if sweep.wrong and sweep.allowed < sweep.largest <= limit:
        needed = 2 ** math.ceil(math.log2(sweep.largest))
        return f"{type_name} = {needed:g}  # {measured}; raised from {sweep.allowed:g}"
    return f"{type_name} = {sweep.allowed:g}  # {measured}" + "; wrong, and not drafted" * bool(sweep.wrong)
