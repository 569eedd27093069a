"""`conformance doctor`: what a backend is, what it takes, how it rounds, and a profile that says so."""

import platform
import textwrap
from argparse import ArgumentParser, Namespace
from importlib.metadata import version
from pathlib import Path

from conformance.cli import flags
from conformance.gate.rules import Rules
from conformance.gate.runner import started
from conformance.gate.settings import Settings
from conformance.gate.suite import suite_version
from conformance.protocol import Facts
from conformance.tools.doctor.drafting import doctors_profile
from conformance.tools.doctor.trials import Diagnosis
from conformance.tools.profile_draft import check_is_new
from reference.base.errors import counted
from reference.base.files import write_text
from reference.bounds.policy import profile as profiles
from reference.ir.element_types import BY_NAME
from reports.results import Status
from reports.text import one_line

_TYPE_HEADINGS = {Status.PASS: "Types taken", Status.UNSUPPORTED: "Types declined", Status.FAIL: "Types added wrongly"}
_ANSWERS = {True: "yes", False: "no", None: "not known"}
_NO_SUBNORMALS = "f8e8m0fnu"


def add_flags(parser: ArgumentParser) -> None:
    flags.add_backend(parser)
    parser.add_argument("--output", type=Path, metavar="FILE", help="save the profile instead of printing it")


def execute(options: Namespace) -> int:
    check_is_new(options.output)
    settings = Settings(options.backend, dict(options.option), timeout=options.timeout)
    with started(settings, 1) as (worker,):
        rules = Rules.of(settings, worker.facts())
        _show_backend(rules, worker.facts())
        diagnosis = Diagnosis(worker, options.timeout)
        taken = _taken_types(diagnosis)
        if not taken:
            print("\nThe backend computed nothing rightly, so there is no profile to draft.")
            return 1
        flushed = _flushed_types(diagnosis, taken)
        fuses = diagnosis.fuses_multiply_add()
        keeps = diagnosis.keeps_excess_precision()
        wide: list[str] = [name for name in ("bf16", "f16") if name in taken and diagnosis.sums_widely(BY_NAME[name])]
        _show("Fuses multiply-add", _ANSWERS[fuses])
        _show("Excess precision", _ANSWERS[keeps])
        _show("Sums widely", " ".join(wide) or "no type")
        accuracies = diagnosis.accuracies(taken, profiles.Profile(flushed_types=frozenset(flushed)))
    inaccurate = [f"{each.op}/{each.type} ({each.measured:g} ULP)" for each in accuracies if each.needed]
    _show("Less accurate", ", ".join(inaccurate) or "no function")
    faulty = [f"{each.op}/{each.type}" for each in accuracies if not each.needed]
    if faulty:
        _show("Wrong, not drafted", ", ".join(faulty))
    unseen = [name for name, seen in (("fma", fuses), ("excess-precision", keeps)) if seen is False]
    text = doctors_profile(f"{rules.backend} {rules.version}", flushed, unseen, wide, accuracies)
    if options.output:
        write_text(options.output, text)
        print(f"\nProfile: {one_line(str(options.output))}")
    else:
        print(f"\n{text}".rstrip())
    return 0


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
        if what:
            flushed.append(name)
            descriptions.append(f"{name} ({' and '.join(what)})")
    _show("Flushes subnormals", ", ".join(descriptions) or "never")
    if _NO_SUBNORMALS in taken and "f32" in flushed:
        # Its least value is a subnormal of f32, in which it is computed.
        flushed.insert(0, _NO_SUBNORMALS)
    return flushed
