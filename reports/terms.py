"""What the page's words mean, for a reader who has not read the manual. All of its explanations come from here."""

import re
from typing import NamedTuple

from reference.bounds.policy import allowances
from reports.results import Status
from reports.runs import Run


class Term(NamedTuple):
    name: str
    pattern: str  # How it appears in a sentence: a regular expression for JavaScript, in any letter case.
    meaning: str


STATUS_MEANINGS = {
    Status.PASS: "Every element of every output has a value that a correct backend may return.",
    Status.FAIL: "The backend gave a wrong answer: an element, a type or a shape that no correct backend may return.",
    Status.DIVERGED: (
        "The answer is over 4 times as far off as the worst legal rounding that was tried, "
        "though no single element is provably wrong."
    ),
    Status.ERROR: "The backend raised an exception on a valid program.",
    Status.CRASH: "The backend's process died.",
    Status.TIMEOUT: "The backend gave no answer in time.",
    Status.XPASS: (
        "An unexpected pass: the expectations say that the case fails, but it passed. Remove it from that file."
    ),
    Status.INVALID: "The case itself, or the harness's conversion of it, is at fault. It says nothing of the backend.",
    Status.XFAIL: "An expected failure: the case failed, was declined or was inconclusive, as the expectations say.",
    Status.INCONCLUSIVE: "Nothing is provably wrong, but not everything could be verified. It claims nothing.",
    Status.UNSUPPORTED: "The backend declined: it said that it does not support the program. Nothing was checked.",
    Status.SKIP: (
        "The case was not checked. It is outside the declared support, a pytest mark skipped it, "
        "or the machine is too small for it."
    ),
}

CHANGE_MEANINGS = {
    "regressed": (
        "It passed in the baseline and no longer does, it fails where it was declined or inconclusive, "
        "or its outputs now have the wrong count, type or shape."
    ),
    "fixed": "It did not pass in the baseline, and passes now.",
    "lost accuracy": "Its largest error grew by at least one ULP and by half, even if it still passes.",
    "changed": "It goes wrong in another way or in more elements, needs a new allowance, or has become flaky.",
    "new": "The baseline does not have this case.",
    "gone": "Only the baseline has this case.",
}

_WORDS = (
    Term(
        "accumulation",
        "accumulation|accumulator",
        "The adding up of many terms, as in a dot. Adding up in bf16 or f16 is legal, but far less accurate than in "
        "f32, so a pass that needed it says so.",
    ),
    Term(
        "allowance",
        "allowances?",
        "A named shortcut that the profile grants a backend, such as rounding a * b + c once and not twice. "
        "A pass names the fewest that it needed.",
    ),
    Term(
        "baseline", "baseline", "An earlier run, given with --baseline, with which this one is compared case by case."
    ),
    Term(
        "bounds",
        "bounds?|allowed",
        "For each element, all the values that a correct backend may return. They are worked out from the program, "
        "its inputs and the profile. There is no tolerance to tune.",
    ),
    Term("case", "", "A program and its inputs. Its id usually reads family/op/type/form."),
    Term(
        "cut",
        "cuts?",
        "A value inside the program. Bounds grow with each step of a long program, so the backend also runs a copy "
        "that returns such values, and each is checked on its own. A failure names the first wrong one.",
    ),
    Term(
        "expectations",
        "expectations?",
        "A file that lists a backend's known faults, each with a reason. A case that goes wrong as listed is an xfail.",
    ),
    Term(
        "flaky",
        "flaky",
        "The case failed, then passed when it was run again. It breaks the gate unless the run had --allow-flaky.",
    ),
    Term(
        "flushed",
        "flushed",
        "Replaced by zero. A profile may let a backend do that to subnormals, the tiny numbers nearest to zero.",
    ),
    Term(
        "gate",
        "gate",
        "The yes or no of the whole run, which CI reads from the exit status. It holds if the run finished, "
        "something passed, and nothing went wrong that the expectations do not list.",
    ),
    Term(
        "legal execution",
        "legal executions?",
        "A run of the program by the reference that rounds as badly as the profile permits, "
        "as by adding in the worst order. It shows how far off a correct backend can be.",
    ),
    Term(
        "open value",
        "open values?|left open",
        "A result that the specs do not define, such as an integer divided by zero. "
        "Any value passes, for that element alone.",
    ),
    Term(
        "piece",
        "pieces?",
        "A few steps of the program, run as a program of their own. "
        "It can prove a fault that appears only when the compiler fuses those ops.",
    ),
    Term(
        "probe",
        "probes?",
        "Extra inputs, such as small whole numbers, that leave a long sum no room for rounding. "
        "On those, even one lost term shows.",
    ),
    Term(
        "profile",
        "profile",
        "A statement of what no spec gives: how many ULPs a function such as tanh may be off, "
        "and which allowances a backend has. A default applies unless the backend or --profile names a file.",
    ),
    Term(
        "reference",
        "reference",
        "This project's own implementation of the ops, in NumPy. Its answer is one legal answer among several.",
    ),
    Term(
        "run",
        r"run \d+",
        "A case may run its program on several sets of inputs. They are counted from 0, so run 4 is the fifth. "
        "The case's own inputs come first, then any probes.",
    ),
    Term(
        "strict",
        "strict",
        "With --strict, an inconclusive or unsupported case breaks the gate, unless the expectations list it.",
    ),
    Term(
        "support",
        "declared support|^support$",
        "The ops and types that the backend says it has, in its support file. A case that needs more is skipped. "
        "To decline a case that needs no more breaks the gate.",
    ),
    Term(
        "ULP",
        "ULPs?",
        "A unit in the last place: the gap between one float and the next. Near 1 it is 0.00000012 in f32, "
        "and 0.0078 in bf16. A correctly rounded result is at most 0.5 ULP from the exact one.",
    ),
    Term("wrong-signature", "wrong-signature", "A fail in which the outputs have the wrong count, type or shape."),
)


def terms_of(run: Run) -> dict[str, list[Term]]:
    """By heading. Of the allowances, only those that the run needed."""
    needed = [name for name, _, _ in run.allowances() if name in allowances.ALL]
    found = {
        "Statuses": [Term(status, _as_status(status), meaning) for status, meaning in STATUS_MEANINGS.items()],
        "Words": list(_WORDS),
        "Allowances": [Term(name, re.escape(name), allowances.ALL[name]) for name in sorted(needed)],
    }
    return {heading: terms for heading, terms in found.items() if terms}


def _as_status(word: str) -> str:
    """As in "3 error" or "now error", but not "a rounding error" or "3 invalid programs"."""
    return rf"(?<=^|\d |now ){word}(?! program)"
