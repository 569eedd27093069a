"""Whether a pass needed sums in a narrow type, such as bf16, to be added up in that type.

That is legal, but it loses most digits of a long sum. So it is often the cause of numbers that look odd.
"""

from dataclasses import replace

from reference.bounds.policy.profile import Profile
from reference.instrument.sums import sum_of
from reference.ir.element_types import F32
from reference.ir.module import Module
from reference.verdict.bounded.plain_elements import Summing
from reference.verdict.bounded.search import Verdict
from reference.verdict.bounded.walk import Route, walk


def narrow_accumulators(module: Module, profile: Profile) -> list[str]:
    """The types of its sums that the profile lets a backend add up in less than f32."""
    types = {found.element for found in map(sum_of, module.instructions()) if found and found.terms > 1}
    return sorted(each.name for each in types if profile.accumulator(each).bits < F32.bits)


def summing_in_f32(profile: Profile, types: list[str]) -> Profile:
    return replace(profile, accumulators={**profile.accumulators, **dict.fromkeys(types, F32.name)})


def may_fail_under(profile: Profile, verdict: Verdict) -> bool:
    """One walk over what the backend has given already. Only a whole examination can tell that it does fail."""
    if _cuts_show_sums_in_f32(verdict):
        return False
    return not walk(replace(verdict.subject, profile=profile), verdict.walk.granted, Route()).fits


def _cuts_show_sums_in_f32(verdict: Verdict) -> bool:
    """Then that walk can be spared."""
    subject = verdict.subject
    sums = filter(None, map(sum_of, subject.module.instructions()))
    narrow = {each.instruction for each in sums if subject.profile.accumulator(each.element).bits < F32.bits}
    of_sums = [each for each in verdict.walk.findings if each.place.cut in narrow]
    are_all_cuts = {each.place.cut for each in of_sums} == narrow
    return are_all_cuts and all(each.summing is not Summing.UNKNOWN for each in of_sums)
