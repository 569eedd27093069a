"""Expectations and profiles, as people write them."""

from pathlib import Path

import pytest

from conformance.gate.expectations import Expectations, with_expectation
from conformance.gate.expectations_file import Expectation, load_expectations
from reference import Error
from reference.bounds.policy.profile import Profile, load_profile
from reports.results import Result
from tests.support.shorthand import BACKENDS, reported, write_case

EXPECTATIONS = """version = 1

[[expect]]
cases = ["wrong*"]  # Two cases.
status = "fail"
reason = "Ticket 7."
"""
PROFILE = """version = 1
deny = ["fma"]
flush = []

[accumulators]
bf16 = "f32"

[ulps.tanh]
f32 = 16
"""


@pytest.mark.parametrize(
    ("observed", "strict", "status"),
    [
        ("fail", True, "xfail"),
        ("pass", True, "xpass"),
        ("crash", True, "crash"),
        ("unsupported", True, "unsupported"),
        ("fail", False, "xfail"),
        ("pass", False, "pass"),
        ("crash", False, "crash"),
    ],
)
def test_an_expectation_covers_only_its_own_kind_of_failure(observed, strict, status):
    covered, other = Result("binary/add/f32/large", observed), Result("binary/add/f64/large", observed)
    known = Expectations(None, (Expectation(("binary/*/f32/*",), ("fail",), "Why.", strict),))
    covered, other = (with_expectation(result, known.entry_for(result)) for result in (covered, other))
    assert (covered.status, other.status) == (status, observed)


def test_expected_failures_hold_the_gate_until_they_pass(cli):
    Path("known.toml").write_text(EXPECTATIONS)
    words = ["run", *map(write_case, ("fine", "wrong")), "--expect", "known.toml", "--backend"]
    assert cli(*words, f"{BACKENDS}:Erratic")[0] == 0
    assert (reported()["wrong"]["status"], reported()["wrong"]["reason"]) == ("xfail", "Ticket 7.")
    assert cli(*words, f"{BACKENDS}:Plain")[0] == 1
    assert reported()["wrong"]["status"] == "xpass"


@pytest.mark.parametrize(
    "save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n"), lambda text: f"# é\n\n{text}\n\n"]
)
def test_files_as_editors_save_them(tmp_path, save):
    path = tmp_path / "file.toml"
    path.write_bytes(save(EXPECTATIONS).encode())
    assert load_expectations(path) == [Expectation(("wrong*",), ("fail",), "Ticket 7.")]
    path.write_bytes(save(PROFILE).encode())
    assert load_profile(path) == Profile(
        frozenset(["fma", "integer-overflow"]), frozenset(), {"bf16": "f32"}, {"tanh": {"f32": 16}}
    )


@pytest.mark.parametrize(
    ("load", "text", "line", "cause"),
    [
        (load_expectations, EXPECTATIONS.replace("version = 1", ""), 1, "must start with 'version = 1'"),
        (load_expectations, EXPECTATIONS.replace("= 1", "= 2"), 1, "reads version 1, not 2"),
        (load_expectations, EXPECTATIONS.replace("reason", "reasons"), 6, "did you mean 'reason'"),
        (load_expectations, EXPECTATIONS.replace("Ticket 7.", " "), 6, "reason must say why"),
        (load_expectations, EXPECTATIONS.replace('"fail"', '"pass"'), 5, "status must be one of"),
        (load_expectations, EXPECTATIONS + 'strict = "no"', 7, "true or false"),
        (load_expectations, EXPECTATIONS + 'most_wrong = "3"', 7, "whole number"),
        (load_expectations, EXPECTATIONS + "most_wrong = -1", 7, "0 or more"),
        (load_expectations, EXPECTATIONS + "most_wrong = true", 7, "whole number"),
        (load_expectations, EXPECTATIONS.replace('"fail"', '"crash"') + "most_wrong = 3", 7, "must include fail"),
        (load_expectations, EXPECTATIONS + "[[expect]]\ncases = []", 7, "has no status"),
        (load_expectations, EXPECTATIONS.replace("[[expect]]", "[expect]"), 3, "double brackets"),
        (load_expectations, EXPECTATIONS.replace('"fail"', "fail"), None, "not valid TOML.*line 5"),
        (load_profile, PROFILE.replace("fma", "fmas"), 2, "did you mean 'fma'"),
        (load_profile, PROFILE.replace('"f32"', '"f8e4m3"'), 6, "at least as precise"),
        (load_profile, PROFILE.replace("tanh", "tahn"), 8, "did you mean"),
        (load_profile, PROFILE.replace("= 16", "= -1"), 9, "0 or more"),
    ],
)
def test_mistakes_name_the_line_and_cause(tmp_path, load, text, line, cause):
    (tmp_path / "file.toml").write_text(text)
    with pytest.raises(Error, match=cause) as raised:
        load(tmp_path / "file.toml")
    assert (raised.value.file, raised.value.line) == (str(tmp_path / "file.toml"), line)
