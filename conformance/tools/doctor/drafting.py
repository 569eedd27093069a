"""What a profile should say of a backend, from `doctor`'s trials."""

import tomlkit

from conformance.tools.doctor.trials import Accuracy
from conformance.tools.profile_draft import draft_text
from reports.text import one_line


def doctors_profile(
    title: str, flushed: list[str], unseen: list[str], wide: list[str], accuracies: list[Accuracy]
) -> str:
    """`unseen` are allowances that no trial needed, and `wide` the types that are summed in f32."""
    comments = []
    if unseen or wide:
        comments.append("The probes also met these stricter terms. Uncomment those that always hold.")
    if unseen:
        comments.append(tomlkit.dumps({"deny": unseen}).strip())
    comments += [f'accumulators.{name} = "f32"' for name in wide]
    ulps: dict[str, dict[str, str]] = {}
    for each in accuracies:
        if each.needed:
            ulps.setdefault(each.result.op, {})[each.result.type] = f"{each.needed:g}  # measured: {each.measured:g}"
    return draft_text(f"Drafted for {one_line(title)}", {"flush": flushed}, ulps, comments)
