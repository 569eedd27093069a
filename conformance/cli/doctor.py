"""`conformance doctor`: what a backend is, what it takes, how it rounds, and a profile that says so."""

import platform
import textwrap
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from conformance.cli import flags
from conformance.gate.rules import Rules
from conformance.gate.runner import started
from conformance.gate.settings import Settings
from conformance.gate.suite import suite_version
from conformance.protocol import Facts
from conformance.tools.doctor.drafting import doctors_profile
from conformance.tools.doctor.surveying import Survey, support_text
from conformance.tools.doctor.trials import MOST_DRAFTED_ULPS, Accuracy, Diagnosis, NoAnswer
from conformance.tools.profile_draft import check_is_new
from reference.base.errors import counted
from reference.base.files import write_text
from reference.bounds.policy import profile as profiles
from reference.ir.element_types import BY_NAME
from reports.results import WRONG_ANSWERS, Result, Status
from reports.text import one_line

_TYPE_HEADINGS = {Status.PASS: "Types taken", Status.UNSUPPORTED: "Types declined", Status.FAIL: "Types added wrongly"}
_NOT_MEASURED = {
    "Functions declined": (Status.UNSUPPORTED,),
    "Functions that break": (Status.ERROR, Status.CRASH, Status.TIMEOUT),
    "Not decided": (Status.INCONCLUSIVE, Status.INVALID),
}
_NO_SUBNORMALS = "f8e8m0fnu"


def add_flags(parser: ArgumentParser) -> None:
    flags.add_backend(parser)
    parser.add_argument("--output", type=Path, metavar="FILE", help="save the profile instead of printing it")
    parser.add_argument(
        "--write-support", type=Path, metavar="FILE", help="try every op, and draft a support file of those it takes"
    )


def execute(options: Namespace) -> int:
    check_is_new(options.output)
    check_is_new(options.write_support)
    settings = Settings(options.backend, dict(options.option), timeout=options.timeout)
    with started(settings, 1) as (worker,):
        # The backend may already name the file that is about to be drafted.
        facts = replace(worker.facts(), support=None) if options.write_support else worker.facts()
        rules = Rules.of(settings, facts)
        title = f"{rules.backend} {rules.version}".strip()
        _show_backend(rules, facts)
        diagnosis = Diagnosis(worker, options.timeout)
        taken = _taken_types(diagnosis)
        if not taken:
            print("\nThe backend computed nothing rightly, so there is nothing to draft.")
            return 1
        text = _profile_text(diagnosis, taken, title)
        if options.write_support:
            support = Survey(worker, options.timeout, set(taken)).support()
            write_text(options.write_support, support_text(title, support))
            ops = f"{counted(len(support.ops), 'op')} of {support.dialect.value}"
            _show("Support", f"{ops} on {counted(len(support.types), 'type')}, drafted in {options.write_support}")
    if options.output:
        write_text(options.output, text)
        print(f"\nProfile: {one_line(str(options.output))}")
    else:
        print(f"\n{text}".rstrip())
    return 0


def _profile_text(diagnosis: Diagnosis, taken: list[str], title: str) -> str:
    """It shows what each trial finds."""
    flushed = _flushed_types(diagnosis, taken)
    fuses = diagnosis.fuses_multiply_add()
    keeps = diagnosis.keeps_excess_precision()
    _show("Fuses multiply-add", _answer_text(fuses))
    _show("Excess precision", _answer_text(keeps))
    sums = {name: diagnosis.sums_widely(BY_NAME[name]) for name in ("bf16", "f16") if name in taken}
    _show("Sums widely", "; ".join(f"{name}: {_answer_text(each)}" for name, each in sums.items()) or "no narrow type")
    accuracies = diagnosis.accuracies(taken, profiles.Profile(flushed_types=frozenset(flushed)))
    _show_accuracies(accuracies)
    unseen = [name for name, seen in (("fma", fuses), ("excess-precision", keeps)) if seen is False]
    wide: list[str] = [name for name, each in sums.items() if each is True]
    return doctors_profile(title, flushed, unseen, wide, accuracies)


def _answer_text(answer: bool | NoAnswer) -> str:
    if isinstance(answer, NoAnswer):
        return f"not known ({one_line(answer.why, 120)})"
    return "yes" if answer else "no"


def _show_accuracies(accuracies: list[Accuracy]) -> None:
    def named(each: Accuracy) -> str:
        return f"{each.result.op}/{each.result.type}"

    right = [each for each in accuracies if each.result.status == Status.PASS]
    _show("Accurate", f"{len(right)} of the {len(accuracies)} pairs of a function and a type that were tried")
    inaccurate = [f"{named(each)} ({each.measured:g} ULP)" for each in accuracies if each.needed]
    if inaccurate:
        _show("Less accurate", ", ".join(inaccurate))
    wrong = [each for each in accuracies if each.result.status in WRONG_ANSWERS and not each.needed]
    if wrong:
        _show("Wrong, not drafted", f"no tolerance of up to {MOST_DRAFTED_ULPS} ULPs admits these:")
    for each in wrong:
        _show("", f"{named(each)}: {_figures(each.result)}")
    for heading, statuses in _NOT_MEASURED.items():
        types: dict[str, list[str]] = {}
        for each in accuracies:
            if each.result.status in statuses:
                types.setdefault(each.result.op, []).append(each.result.type)
        if types:
            _show(heading, ", ".join(f"{op} ({' '.join(names)})" for op, names in types.items()))


def _figures(result: Result) -> str:
    if not result.differences or not result.differences[0].worst:
        return result.message
    first = result.differences[0]
    worst = first.worst[0]
    largest = f", by up to {result.error_ulps:,.0f} ULP" if result.error_ulps else ""
    example = f"for {', '.join(worst.inputs)} it gives {worst.received}" if worst.inputs else f"one is {worst.received}"
    return f"{first.wrong:,} of {first.size:,} results{largest}; {example}, not {worst.allowed}"


def _show(label: str, text: str) -> None:
    lines = textwrap.wrap(one_line(text, 2000), 98, break_long_words=False, break_on_hyphens=False)
    print(f"{label:21}" + f"\n{'':21}".join(lines), flush=True)


def _show_backend(rules: Rules, facts: Facts) -> None:
    _show("Backend", rules.backend)
    _show("Version", rules.version or "not declared")
    device = "not declared" if facts.device is None else facts.device
    _show("Device", f"{device} ({counted(facts.capabilities.devices, 'device')})")
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "ml_dtypes"))
    _show("Harness", f"{suite_version()}, Python {platform.python_version()}, {libraries}, {platform.machine()}")
    known = rules.expectations
    if known.path:
        others = f", and {known.set_aside} for other versions" if known.set_aside else ""
        _show("Expectations", f"{len(known.entries)} in {known.path}{others}")
    if rules.support_file:
        _show("Support", str(rules.support_file))
    _show("Profile", str(rules.profile_file or "the default"))


def _taken_types(diagnosis: Diagnosis) -> list[str]:
    by_heading: dict[str, list[str]] = {heading: [] for heading in (*_TYPE_HEADINGS.values(), "Types that break it")}
    complaint = ""
    for result in diagnosis.types():
        by_heading[_TYPE_HEADINGS.get(result.status, "Types that break it")].append(result.type)
        if not complaint and result.status not in _TYPE_HEADINGS:
            complaint = result.message
    for heading, names in by_heading.items():
        if names:
            _show(heading, " ".join(names))
    if complaint:
        _show("", f"The first: {one_line(complaint)}")
    return by_heading["Types taken"]


def _flushed_types(diagnosis: Diagnosis, taken: list[str]) -> list[str]:
    flushed = []
    descriptions = []
    for name in taken:
        if not BY_NAME[name].is_float or name == _NO_SUBNORMALS:
            continue
        what = diagnosis.flushing(BY_NAME[name])
        if isinstance(what, NoAnswer):
            descriptions.append(f"{name}: {_answer_text(what)}")
        elif what:
            flushed.append(name)
            descriptions.append(f"{name} ({' and '.join(what)})")
    _show("Flushes subnormals", ", ".join(descriptions) or "never")
    if _NO_SUBNORMALS in taken and "f32" in flushed:
        # Its least value is a subnormal of f32, in which it is computed.
        flushed.insert(0, _NO_SUBNORMALS)
    return flushed
