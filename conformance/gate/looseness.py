"""Telling the gate's owner that a profile lets far more pass than the default does."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from reference.bounds.policy.profile import Profile
from reference.bounds.policy.shipped import is_shipped
from reference.bounds.policy.stated_errors import StatedError
from reference.ir.element_types import BY_NAME, ElementType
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
            if _is_loose(opcode, element, ulps):
                usual = _usual_ulps(opcode, element)
                loose.append(f"{opcode} on {type_name} may be {ulps:,.10g} ULP off, not {usual:g}")
    for error in profile.errors:
        loose += _loose_figures(error)
    if not loose:
        return []
    named = loose[:_MOST_NAMED]
    if len(loose) > len(named):
        named.append(f"and {len(loose) - len(named):,} more")
    title = file.stem if file and is_shipped(file) else file
    return [f"{title}: this profile is much looser than the default: {'; '.join(named)}"]


def _loose_figures(error: StatedError) -> Iterator[str]:
    """An absolute error is weighed as one of a result of 1."""
    for opcode, type_name in product(error.ops, error.types):
        element = BY_NAME[type_name]
        epsilon = 2 * element.unit_roundoff
        for kind, figure in (("an absolute", error.absolute), ("a relative", error.relative)):
            if _is_loose(opcode, element, figure / epsilon):
                yield f"{opcode} on {type_name} may have {kind} error of {figure:.3g}"
        if _is_loose(opcode, element, error.ulps):
            yield f"{opcode} on {type_name} may be {error.ulps:,.10g} ULP off"


def _usual_ulps(opcode: str, element: ElementType) -> float:
    return Profile.usual_ulps(OPS.get(opcode) or OPS[_TYPICAL_FUNCTION], element)


def _is_loose(opcode: str, element: ElementType, ulps: float) -> bool:
    usual = max(_usual_ulps(opcode, element), 1)
    is_much_of_a_value = ulps > usual and ulps * 2 * element.unit_roundoff >= _LOOSE_SHARE
    return ulps > _LOOSE_FACTOR * usual or is_much_of_a_value
