"""How a reproducer's script is judged: what it checks, how it says so, and whether a run of it showed the fault."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from conformance.tools.reproducers.failures import Failing
from reference.bounds.policy.allowances import BYTE_ORDER, REWRITES
from reference.bounds.policy.profile import Profile
from reference.bounds.sets.spans import ends
from reference.evaluation import evaluate_flat
from reference.verdict.bounded.search import judge_flat
from reports.results import WRONG_ANSWERS, Difference, Status

_MOST_CHECKED = 4
_TELLING_CHARACTERS = 20  # Of an error message, before it names a place.
_START_SECONDS = 60
_JUDGES = "# Exits with 0 once the fault is gone."
_ONLY_PRINTS = "# Prints the outputs and cannot judge them: no one element of them is provably wrong."


# The end of every script. `shows_fault` looks for the "WRONG: " that it prints.
JUDGING_CODE = """

def is_within(value, low, high):
    def key(x):  # So that -0 is below +0.
        return x, math.copysign(1, x)

    return value != value if low != low else key(low) <= key(value) <= key(high)


if __name__ == "__main__":
    outputs, is_right = [np.asarray(each) for each in run()], True
    for number, output in enumerate(outputs):
        print(f"output {number}: {output!r}")
    if (shapes := [(each.dtype.name, each.shape) for each in outputs]) != OUTPUTS:
        sys.exit(f"WRONG: the outputs are {shapes}, but must be {OUTPUTS}")
    for number, index, part, ranges in ALLOWED:
        value = getattr(outputs[number][index].item(), part)
        if not any(is_within(value, *each) for each in ranges):
            is_right = False
            print(f"WRONG: output {number} at {list(index)} has the {part} value {value}, but must be in {ranges}")
    sys.exit(0 if is_right else 1)
"""


# An output, an index in it, "real" or "imag", and the ranges that a right answer is in.
AllowedRow = tuple[int, tuple[int, ...], str, list[tuple[float, float]]]


def _wrong_outputs(failing: Failing) -> list[Difference]:
    """Those in which single elements are proven wrong by the program's own outputs."""
    if not failing.is_plain or failing.result.status == Status.DIVERGED:
        return []
    return [each for each in failing.result.differences if not each.cut and not each.misfit]


def can_judge(failing: Failing) -> bool:
    """A script needs a range for some wrong element. A crash, an error or a wrong shape needs none."""
    return bool(_wrong_outputs(failing)) or not failing.result.differences


def purpose_line(failing: Failing) -> str:
    return _JUDGES if can_judge(failing) else _ONLY_PRINTS


def allowed_rows(failing: Failing, profile: Profile) -> list[AllowedRow]:
    """What the script checks: the bounds of the worst elements, with every allowance granted."""
    wrong = _wrong_outputs(failing)
    if not wrong:
        return []
    own = evaluate_flat(failing.module, failing.inputs)
    granted = set(REWRITES) - {BYTE_ORDER}
    verdict = judge_flat(failing.module, failing.inputs, own, profile, None, granted)
    if not verdict.outputs:
        return []
    rows = []
    for difference in wrong:
        sets = verdict.outputs[difference.output].sets
        for element in difference.worst[:_MOST_CHECKED]:
            index = tuple(element.index)
            for part, allowed in zip(("real", "imag"), sets, strict=False):
                spans = [ends(span, allowed.element) for span in allowed.spans if not span.is_empty[index]]
                ranges = [(low[index].item(), high[index].item()) for low, high in spans]
                if allowed.nan[index]:
                    ranges.append((np.nan, np.nan))
                rows.append((difference.output, index, part, list(dict.fromkeys(ranges))))
    return rows


def shows_fault(script: Path, failing: Failing, timeout: float) -> bool:
    try:
        command = [sys.executable, "-P", str(script)]
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=timeout + _START_SECONDS
        )
    except subprocess.TimeoutExpired:
        return False
    told = done.stdout + done.stderr
    result = failing.result
    if result.status in WRONG_ANSWERS:
        return "WRONG: " in told or f"{result.status}: " in told
    if result.status == Status.CRASH:  # IREE's compiler is a process of its own.
        return done.returncode not in (0, 1) or "crash: " in told or "CompilerToolError" in told
    _, _, complaint = result.message.partition(": ")
    return done.returncode != 0 and complaint[:_TELLING_CHARACTERS] in told
