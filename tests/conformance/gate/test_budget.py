"""`--budget`: supported cases only, as many as asked, and those that cover most."""

from pathlib import Path

import pytest

from conformance.gate.budget import within_budget
from conformance.gate.suite import Suite
from conformance.protocol import Capabilities
from reference.ir.module import Dialect
from reports.declared import Support
from tests.support.corpus import PEERS, needs_peers
from tests.support.partial import PARTIAL, SUPPORT, write_programs
from tests.support.shorthand import results_in

OPS = ("add", "multiply", "clamp", "broadcast_in_dim", "dot_general")
FEW = Support(Dialect.STABLEHLO, ["u32", "bf16", "f32"], dict.fromkeys(OPS), max_rank=5)


def chosen(budget, k):
    return [case.id for case in within_budget(Suite.of(k=k), budget, FEW, Capabilities()).cases]


def test_a_budget_goes_to_each_op_type_and_form_before_any_gets_a_second_case():
    ids = chosen(30, "/add/ or /multiply/ or /clamp/ or /broadcast or /dot or /sine/")
    assert len(ids) == 30
    for part in ("/add/bf16/", "/add/u32/", "/multiply/bf16/", "/clamp/", "expands", "unsorted"):
        assert any(part in each for each in ids), part
    assert not any("/sine/" in each or "/f64/" in each for each in ids)


def test_a_larger_budget_adds_cases_until_none_that_is_supported_is_left():
    few, more, every = (set(chosen(budget, "binary/add/")) for budget in (3, 10, 1000))
    assert few < more < every
    assert every == {case.id for case in Suite.of(k="binary/add/").cases if case.id.split("/")[2] in FEW.types}


def test_shards_share_one_budget_and_a_broken_file_is_not_hidden_by_it(cli):
    write_programs("add", "copy", "multiply", "slice", "sine")
    Path("mine/broken.hlo").write_text("ENTRY main {")
    Path("support.toml").write_text(SUPPORT)
    words = ["mine", "--support", "support.toml", "--budget", "4"]
    whole = cli("list", *words)[1].split()
    assert [each for each in whole if each not in ("mine/add", "mine/copy")] == [
        "mine/broken",
        "mine/multiply",
        "mine/slice",
    ]
    assert cli("list", *words, "--shard", "2/2")[1].split() == whole[1::2]
    status, output, _ = cli("run", *words, "--backend", PARTIAL)
    assert (status, [each["case"] for each in results_in()]) == (1, whole)
    assert "4 of 6 cases in mine, by --budget 4" in output


@pytest.mark.long
@needs_peers
def test_a_budget_of_200_catches_each_bug_that_is_seeded_in_a_backend_on_onnx_runtime(cli):
    backend = ["--backend", f"{PEERS}/onnx_backend.py:Onnx"]
    assert cli("doctor", *backend, "--write-support", "support.toml")[0] == 0
    ids = cli("list", "--support", "support.toml", "--budget", "200")[1].split()
    assert len(ids) == 200

    def passing(*options):
        cli("run", *backend, "--profile", PEERS / "onnx_backend.toml", *(f"--case={each}" for each in ids), *options)
        return {each["case"] for each in results_in() if each["status"] == "pass"}

    sound = passing()
    for bug in ("broadcast-size1", "broadcast-unsorted", "dot-sorted", "clamp-order", "no-clamp", "saturate"):
        assert sound - passing("--option", f"bug={bug}"), bug
