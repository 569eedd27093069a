"""The large tier: it runs only when asked for, and is skipped where memory is short."""

import json
from pathlib import Path

from cases import contexts
from cases.contexts import large
from conformance.gate.suite import Suite
from reference.ir.element_types import BY_NAME
from tests.support.shorthand import results_in

IDS = [case.id for case in contexts.large_cases()]


def test_it_passes_both_limits():
    sizes = [(int(each.split("/")[-1]), BY_NAME[each.split("/")[2]].bits // 8) for each in IDS]
    assert min(elements for elements, _ in sizes) > 2**24
    assert sum(elements * width > 2**31 for elements, width in sizes) >= 5
    assert max(elements for elements, _ in sizes) > 2**31


def test_it_is_selected_only_by_its_tier_or_an_id():
    def selected(**flags):
        return [case.id for case in Suite.of(**flags).selected]

    assert selected(tier="large") == IDS
    assert not set(IDS) & {*selected(), *selected(tier="smoke"), *selected(k="large/")}
    assert selected(ids=[IDS[0], "binary/add/f32/scalar"]) == ["binary/add/f32/scalar", IDS[0]]


def test_the_full_tier_counts_as_the_whole_suite():
    scope = Suite.of().scope
    assert scope.planned == scope.known


def test_a_case_outside_the_tier_is_named_as_the_cause(cli):
    status, _, errors = cli("run", "--backend", "reference", "--tier", "smoke", "--case", IDS[0])
    assert status == 2
    assert "the smoke tier has no case that --case names" in errors


def test_with_too_little_memory_it_is_skipped_and_left_out_of_an_export(cli, monkeypatch):
    monkeypatch.setenv("HLO_MAX_MEMORY_BYTES", str(2**28))
    small = ("--case", "binary/add/f32/scalar")
    every_large = [f"--case={each}" for each in IDS]
    assert cli("run", "--backend", "reference", "--strict", *small, *every_large)[0] == 0
    results = {each["case"]: each for each in results_in()}
    assert {results[each]["status"] for each in IDS} == {"skip"}
    assert all("too little memory" in results[each]["message"] for each in IDS)
    assert cli("export", "--output", "exported", *small, *every_large)[0] == 0
    assert len(json.loads(Path("exported/manifest.json").read_text())["cases"]) == 1


def test_each_program_passes_at_a_small_size(cli, monkeypatch):
    build = large._content
    monkeypatch.setattr(large, "_content", lambda *given: build(*given[:3], 37, given[4]))
    assert cli("run", "--backend", "reference", "--tier", "large")[0] == 0
    assert {each["case"]: each["status"] for each in results_in()} == dict.fromkeys(IDS, "pass")
