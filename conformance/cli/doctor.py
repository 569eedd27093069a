"""`conformance doctor`: what a backend is, what it takes, how it rounds, and a profile that says so."""

import platform
import textwrap
from argparse import Namespace
from importlib.metadata import version

import tomlkit

from conformance.gate.runner import started
from conformance.gate.settings import Rules, Settings
from conformance.gate.suite import suite_version
from conformance.tools.doctor.diagnosis import Accuracy, Diagnosis
from reference.base.errors import Error, counted
from reference.base.files import write_text
from reference.bounds.policy import profile as profiles
from reference.ir.element_types import BY_NAME
from reports.text import one_line

_TYPE_HEADINGS = {"pass": "Types taken", "unsupported": "Types declined", "fail": "Types added wrongly"}
_ANSWERS = {True: "yes", False: "no", None: "not known"}
_NO_SUBNORMALS = "f8e8m0fnu"


def examine(options: Namespace) -> int:
    if options.output and options.output.exists():
        raise Error("the file exists, and a draft must not replace it; name another", str(options.output))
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
    text = _draft(f"{rules.backend} {rules.version}", flushed, unseen, wide, accuracies)
    if options.output:
        write_text(options.output, text)
    print(f"\nProfile: {one_line(str(options.output))}" if options.output else f"\n{text}".rstrip())
    return 0


def _show(label: str, text: str) -> None:
    lines = textwrap.wrap(one_line(text, 2000), 98, break_long_words=False, break_on_hyphens=False)
    print(f"{label:21}" + f"\n{'':21}".join(lines), flush=True)


def _show_backend(rules: Rules, facts: dict[str, str]) -> None:
    _show("Backend", rules.backend)
    _show("Version", rules.version or "not declared")
    _show("Device", f"{facts.get('device', 'not declared')} ({counted(int(facts.get('devices', 1)), 'device')})")
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "ml_dtypes"))
    _show("Harness", f"{suite_version()}, Python {platform.python_version()}, {libraries}, {platform.machine()}")
    known = rules.expectations
    if known.path:
        others = f", and {known.set_aside} for other versions" * bool(known.set_aside)
        _show("Expectations", f"{len(known.entries)} in {known.path}{others}")
    _show("Profile", str(rules.profile_file or "the default"))


def _taken_types(diagnosis: Diagnosis) -> list[str]:
    by_heading: dict[str, list[str]] = {heading: [] for heading in (*_TYPE_HEADINGS.values(), "Types that break it")}
    complaint = ""
    for result in diagnosis.types():
        by_heading[_TYPE_HEADINGS.get(result.status, "Types that break it")].append(result.type)
        complaint = complaint or (result.message if result.status not in _TYPE_HEADINGS else "")
    for heading, names in by_heading.items():
        if names:
            _show(heading, " ".join(names))
    if complaint:
        _show("", f"The first: {one_line(complaint)}")
    return by_heading["Types taken"]


def _flushed_types(diagnosis: Diagnosis, taken: list[str]) -> list[str]:
    found = {
        name: diagnosis.flushing(BY_NAME[name]) for name in taken if BY_NAME[name].is_float and name != _NO_SUBNORMALS
    }
    _show(
        "Flushes subnormals",
        ", ".join(f"{name} ({' and '.join(what)})" for name, what in found.items() if what) or "never",
    )
    flushed = [name for name, what in found.items() if what]
    # Its least value is a subnormal of f32, in which it is computed.
    return [_NO_SUBNORMALS] * (_NO_SUBNORMALS in taken and "f32" in flushed) + flushed


def _draft(title: str, flushed: list[str], unseen: list[str], wide: list[str], accuracies: list[Accuracy]) -> str:
    lines = [f"# Drafted for {one_line(title)}. Check each line against what the backend promises."]
    lines += [f"version = {profiles.VERSION}", tomlkit.dumps({"flush": flushed}).strip()]
    if unseen or wide:
        lines += ["", "# The probes also met these stricter terms. Uncomment those that always hold."]
        lines += [f"# {tomlkit.dumps({'deny': unseen}).strip()}"] * bool(unseen)
        lines += [f'# accumulators.{name} = "f32"' for name in wide]
    for op in dict.fromkeys(each.op for each in accuracies if each.needed):
        own = [each for each in accuracies if each.op == op and each.needed]
        lines += [
            "",
            f"[ulps.{op}]",
            *(f"{each.type} = {each.needed:g}  # measured: {each.measured:g}" for each in own),
        ]
    return "\n".join(lines) + "\n"
