"""Each program on the page of faults is valid, and still shows its fault."""

import re
from pathlib import Path

import numpy as np
import pytest

from reference import evaluate, parse_hlo
from reference.formats.npz import save_arrays
from tests.support.shorthand import ROOT, reported

BACKENDS = {"XLA:CPU": "xla-cpu", "IREE": "iree"}
STATUSES = {"Wrong values": {"fail"}, "Crashes": {"crash"}, "Refusals": {"error"}}


def sections(text, mark):
    _, *parts = re.split(rf"(?m)^{mark} (.*)\n", text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def faults_of(title):
    """The words, the program and the statuses that show it."""
    page = sections((ROOT / "docs/faults.md").read_text(encoding="utf-8"), "##")
    for heading, text in sections(page[title], "###").items():
        for words, program in re.findall(r"(?s)\s*(.*?)\s*```hlo\n(.*?)```", text):
            statuses = {"fail", "crash", "error"} if "‡" in words else STATUSES[heading]
            yield words, program, statuses


def write_cases(title):
    faults = {f"fault{number}": fault for number, fault in enumerate(faults_of(title))}
    for name, (_, program, _) in faults.items():
        Path(f"{name}.hlo").write_text(program)
        if given := re.findall(r"in\d = ([^;\n]+)", program.partition("\n")[0]):
            shapes = parse_hlo(program).parameter_shapes
            save_arrays(Path(f"{name}.npz"), [array(*pair) for pair in zip(shapes, given, strict=True)])
    return faults


def array(shape, literal):
    written = shape if literal.startswith("{") else f"{shape.type}[]"
    return np.broadcast_to(evaluate(parse_hlo(f"ENTRY main {{ r = {written} constant({literal}) }}")), shape.dims)


@pytest.mark.parametrize("title", BACKENDS)
def test_a_correct_backend_passes_the_faults_page(cli, title):
    faults = write_cases(title)
    cli("run", ".", "--backend", "reference")
    assert {name: result["status"] for name, result in reported().items()} == dict.fromkeys(faults, "pass")


@pytest.mark.long
@pytest.mark.parametrize("title", BACKENDS)
def test_the_faults_page_shows_its_faults(cli, title):
    faults = write_cases(title)
    cli("run", ".", "--backend", BACKENDS[title])
    results = reported()
    gone = [words for name, (words, _, statuses) in faults.items() if results[name]["status"] not in statuses]
    assert [words for words in gone if not {"†", "‡"} & set(words)] == []
    if gone:
        pytest.xfail(f"these depend on the machine, and do not show here: {gone}")
