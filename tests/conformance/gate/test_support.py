"""A support file: what it says, which cases it lets through, and what a decline inside it does to the gate."""

from pathlib import Path

import pytest

from cases.case import Case, Content
from conformance.gate.needs import needs_of
from conformance.gate.reach import lacks_for_case
from conformance.gate.suite import Suite
from conformance.gate.support_file import load_support
from conformance.protocol import Capabilities
from reference import Error, parse_hlo
from reference.ir.module import Dialect
from reports.declared import Support
from tests.support.gate import colour, statuses
from tests.support.partial import PARTIAL, SUPPORT, write_programs
from tests.support.shorthand import reported

RUN = ("run", "mine", "--backend", PARTIAL, "--support", "support.toml", "--option", "log=offers.txt")
ADDER = "add { ROOT r = f32[] add(f32[] parameter(0), f32[] parameter(1)) }"


def content(body, before=""):
    return Content(parse_hlo(f"{before}\nENTRY main {{\n{body}\n}}"), [])


def loaded(tmp_path, text):
    path = tmp_path / "support.toml"
    path.write_bytes(text.encode())
    return load_support(path)


def lacks(tmp_path, ops, body, before="", head='types = ["pred", "s32", "bf16", "f32"]\nmax_rank = 2'):
    support = loaded(tmp_path, f"version = 1\n{head}\n[ops]\n{ops}")
    program = content(body, before)
    return list(map(str, lacks_for_case(Case("a", lambda _: program), program, support, Capabilities())))


def test_a_file_reads_the_same_however_it_was_saved(tmp_path):
    clean = loaded(tmp_path, 'version = 1\ntypes = ["s32", "f32"]\n[ops]\nadd = true\n"chlo.erf" = ["f32"]\n')
    assert clean == Support(Dialect.STABLEHLO, ["s32", "f32"], {"add": None, "chlo.erf": ["f32"]})
    lines = ["\ufeffversion = 1", 'dialect = "StableHLO"', 'types = ["F32", "s32 "]  # ours', "", "[ops]"]
    lines += ["stablehlo.Add = true", 'chlo.erf = ["f32"]', "sine = false", "constant = true", "call = true"]
    assert loaded(tmp_path, "\r\n".join(lines)) == clean


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ('types = ["i32"]\n[ops]', 2, "write 's32'"),
        ('types = "f32"\n[ops]', 2, "must be a list"),
        ('types = ["f32"]\nmax_rank = "5"\n[ops]', 3, "whole number"),
        ('types = ["f32"]\n[ops]\nfloor = true\nflor = true', 5, "floor"),
        ('types = ["f32"]\n[ops]\ndynamic-slice = true', 4, 'dialect = "hlo"'),
        ('types = ["f32"]\n[ops]\nfloor = true\nor = "f32"', 5, "true, false or a list"),
        ('types = ["f32"]\n[ops]\nadd = ["f64"]', 4, "not among the file's types"),
        ('types = ["f32"]\n[ops]\nadd = true\nADD = true', 5, "listed twice"),
        ('types = ["f32"]\n[ops]\nmax_rank = 4', 4, "above [ops]"),
        ('types = ["f32"]\ndialect = "mhlo"\n[ops]', 3, "stablehlo"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, line, cause):
    with pytest.raises(Error) as raised:
        loaded(tmp_path, f"version = 1\n{lines}\n")
    assert f"support.toml:{line}:" in str(raised.value)
    assert cause in str(raised.value)


def test_an_ops_types_are_those_of_its_data_and_not_of_its_indices_or_its_condition(tmp_path):
    ops = 'dynamic_slice = ["f32"]\ncompare = ["f32"]\nselect = ["f32"]'
    body = """x = f32[4] parameter(0)  i = s32[] parameter(1)
        s = f32[2] dynamic-slice(x, i), dynamic_slice_sizes={2}
        p = pred[2] compare(s, s), direction=LT  ROOT r = f32[2] select(p, s, s)"""
    assert lacks(tmp_path, ops, body) == []
    assert lacks(tmp_path, ops, body, head='types = ["f32"]') == ["type pred", "type s32"]


@pytest.mark.parametrize(
    ("ops", "body", "wanted"),
    [
        ('convert = ["f32"]', "ROOT r = bf16[2] convert(f32[2] parameter(0))", ["convert on bf16"]),
        ("negate = true", "ROOT r = f32[1,1,2] negate(f32[1,1,2] parameter(0))", ["rank 3"]),
        ("negate = true", "ROOT r = f64[2] negate(f64[2] parameter(0))", ["type f64"]),
        ("", "ROOT r = f64[2] parameter(0)", ["type f64"]),
        ("", "ROOT r = (f32[]) tuple(f32[] constant(1))", []),
        ("negate = true", "ROOT r = f32[<=2] negate(f32[<=2] parameter(0))", ["dynamic shapes"]),
        (
            "reduce = true",
            "ROOT r = reduce(f32[2] parameter(0), f32[] constant(0)), dimensions={0}, to_apply=add",
            ["add"],
        ),
    ],
)
def test_all_that_a_program_lacks_is_named(tmp_path, ops, body, wanted):
    assert lacks(tmp_path, ops, body, ADDER) == wanted


def test_a_program_needs_the_ops_that_are_sent_and_not_those_that_it_was_written_in():
    program = content("ROOT r = f32[2] sinh(f32[2] parameter(0))")

    def ops(dialect, keeps_chlo=False):
        return {use.op for use in needs_of(program, dialect, keeps_chlo).uses}

    assert (ops(Dialect.HLO), ops(Dialect.STABLEHLO, keeps_chlo=True)) == ({"sinh"}, {"chlo.sinh"})
    assert "exponential" in ops(Dialect.STABLEHLO)
    assert not any("sinh" in op for op in ops(Dialect.STABLEHLO))


def test_every_op_that_a_built_in_case_sends_can_be_named_in_a_file(tmp_path):
    cases = Suite.of(tier="smoke", k="stablehlo/ or control/ or sharding/").cases
    for dialect in Dialect:
        ops = set()
        for case in cases:
            try:
                ops |= {use.op for use in needs_of(case.load(), dialect, keeps_chlo=True).uses}
            except Exception as error:
                assert "cannot deliver" in str(error)
        lines = "\n".join(f'"{op}" = true' for op in ops)
        support = loaded(tmp_path, f'version = 1\ndialect = "{dialect.value}"\ntypes = []\n[ops]\n{lines}')
        assert set(support.ops) == ops
        assert len(ops) > 100


def test_a_case_outside_never_arrives_and_one_declined_inside_breaks_the_gate_until_it_is_listed(cli):
    write_programs("add", "sine", "add_f64", "far_slice")
    Path("support.toml").write_text(SUPPORT)
    status, output, _ = cli(*RUN)
    assert statuses() == {"add": "pass", "sine": "skip", "add_f64": "skip", "far_slice": "unsupported"}
    assert (status, colour()) == (1, "red")
    assert "1 unsupported inside the declared support" in output
    assert "2 outside the declared support" in output
    assert reported()["sine"]["message"].endswith("it needs sine")
    offers = Path("offers.txt").read_text()
    assert ("stablehlo.add" in offers, "sine" in offers, "f64" in offers) == (True, False, False)

    assert cli(*RUN, "--expect", "known.toml", "--update-expectations", "--report", "good")[0] == 0
    assert cli(*RUN, "--expect", "known.toml", "--strict", "--option", "drop=add")[0] == 1
    assert statuses() == {"add": "unsupported", "sine": "skip", "add_f64": "skip", "far_slice": "xfail"}


def test_taking_an_op_out_of_the_file_is_a_regression(cli):
    write_programs("add", "slice")
    Path("support.toml").write_text(SUPPORT)
    assert cli(*RUN, "--report", "before")[0] == 0
    Path("support.toml").write_text(SUPPORT.replace("add = true", ""))
    status, output, _ = cli(*RUN, "--strict", "--baseline", "before")
    assert (status, "REGRESSED mine/add: pass, now skip" in output) == (1, True)


def test_the_backends_own_file_serves_and_no_copy_goes_outside_it(cli):
    write_programs("deep_loop")
    Path("own.toml").write_text(SUPPORT + "while = true\ncompare = true\ndot_general = true\ntanh = true\n")
    cli("run", "mine", "--backend", PARTIAL, "--option", "support=own.toml", "--option", "log=offers.txt")
    assert "outside the declared support" in reported()["deep_loop"]["evidence"]["cuts"]
    offers = Path("offers.txt").read_text()
    assert ("stablehlo.while" in offers, "dynamic_update_slice" in offers) == (True, False)
