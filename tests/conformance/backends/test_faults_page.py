"""Each program on the pages of faults is valid, and still shows its fault."""

import re
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest
from packaging.version import Version

from reference import evaluate, parse_hlo
from reference.formats.npz import save_arrays
from tests.support.shorthand import ROOT, reported

BACKENDS = {"xla-cpu": "jaxlib", "iree": "iree-base-compiler"}
STATUSES = {"Wrong values": {"fail"}, "Crashes": {"crash"}, "Accuracy": {"fail"}, "Refusals": {"error"}}
BREACHES = ["Wrong values", "Crashes"]


def faults_of(backend, headings=STATUSES):
    """The words, the program and the statuses that show it."""
    page = (ROOT / f"docs/faults/{backend}.md").read_text(encoding="utf-8")
    _, *parts = re.split(r"(?m)^##+ (.*)\n", page)
    for heading, text in zip(parts[::2], parts[1::2], strict=True):
        for words, program in re.findall(r"(?s)\s*(.*?)\s*```hlo\n(.*?)```", text):
            statuses = {"fail", "crash", "error"} if "‡" in words else STATUSES[heading]
            if heading in headings:
                yield words, program, statuses


def is_mended(words, backend):
    mended = re.search(r"Mended\sby\s(\d+(?:\.\d+)+)", words)
    return bool(mended) and Version(version(BACKENDS[backend])) >= Version(mended[1])


def status_of(result):
    """XLA's conversion from StableHLO is a step of our delivery for an HLO case, but its crashes are XLA's."""
    return "crash" if "the converter's process was killed" in result.get("message", "") else result["status"]


def write_cases(backend, headings=STATUSES):
    faults = {f"fault{number}": fault for number, fault in enumerate(faults_of(backend, headings))}
    for name, (_, program, _) in faults.items():
        Path(f"{name}.hlo").write_text(program)
        if given := re.findall(r"in\d = ([^;\n]+)", program.partition("\n")[0]):
            shapes = parse_hlo(program).parameter_shapes
            save_arrays(Path(f"{name}.npz"), [array(*pair) for pair in zip(shapes, given, strict=True)])
    return faults


def array(shape, literal):
    written = shape if literal.startswith("{") else f"{shape.type}[]"
    return np.broadcast_to(evaluate(parse_hlo(f"ENTRY main {{ r = {written} constant({literal}) }}")), shape.dims)


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_correct_backend_passes_the_faults_page(cli, backend):
    faults = write_cases(backend)
    cli("run", ".", "--backend", "reference")
    assert {name: result["status"] for name, result in reported().items()} == dict.fromkeys(faults, "pass")


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_index_counts_what_each_page_lists(backend):
    rows = (ROOT / "docs/faults.md").read_text(encoding="utf-8").splitlines()
    [row] = [row for row in rows if row.startswith("|") and f"(faults/{backend}.md)" in row]
    columns = [BREACHES, ["Accuracy"], ["Refusals"]]
    assert list(map(int, row.split("|")[3:6])) == [len(list(faults_of(backend, each))) for each in columns]


@pytest.mark.long
@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize(
    ("headings", "profile"),
    [(BREACHES, ["--profile", "stablehlo"]), (["Accuracy", "Refusals"], [])],
    ids=["breaches", "others"],
)
def test_the_faults_page_shows_its_faults(cli, backend, headings, profile):
    """A breach must show under the profile that demands only what the spec does."""
    faults = write_cases(backend, headings)
    cli("run", ".", "--backend", backend, *profile)
    results = reported()
    gone = [words for name, (words, _, statuses) in faults.items() if status_of(results[name]) not in statuses]
    gone = [words for words in gone if not is_mended(words, backend)]
    assert [words for words in gone if not {"†", "‡"} & set(words)] == []
    if gone:
        pytest.xfail(f"these depend on the machine, and do not show here: {gone}")
