"""Telling the gate's owner that a profile lets far more pass than the default does."""

from pathlib import Path

from reference.bounds.policy.profile import ALL_FUNCTIONS, Profile
from reference.bounds.policy.shipped import is_shipped
from reference.ir.element_types import BY_NAME
from reference.ops import OPS

# Real libraries differ by a few times. For a narrow type, a few ULPs are already much of a value.
_LOOSE_FACTOR = 16
_LOOSE_SHARE = 1 / 8
_MOST_NAMED = 5
_TYPICAL_FUNCTION = "exponential"


def profile_warnings(profile: Profile, file: Path | None) -> list[str]:
    opened = (Profile().denied - profile.denied) | profile.requested
    loose = [f"it allows {name}" for name in sorted(opened)]
    for opcode, by_type in profile.ulps.items():
        for type_name, ulps in by_type.items():
            element = BY_NAME[type_name]
            usual = Profile().error_in_ulps(OPS[_TYPICAL_FUNCTION if opcode == ALL_FUNCTIONS else opcode], element)
            is_many_times_more = ulps > _LOOSE_FACTOR * max(usual, 1)
            is_much_of_a_value = ulps > max(usual, 1) and ulps * 2 * element.unit_roundoff >= _LOOSE_SHARE
            if is_many_times_more or is_much_of_a_value:
                loose.append(f"{opcode} on {type_name} may be {ulps:,.10g} ULP off, not {usual:g}")
    if not loose:
        return []
    named = loose[:_MOST_NAMED]
    if len(loose) > len(named):
        named.append(f"and {len(loose) - len(named):,} more")
    title = file.stem if file and is_shipped(file) else file
    return [f"{title}: this profile is much looser than the default: {'; '.join(named)}"]
