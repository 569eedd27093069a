"""The manual's examples work, and its lists are complete."""

import re
import shlex
from pathlib import Path

import pytest

from conformance.cli.entry import parser_for
from conformance.gate.expectations_file import load_expectations
from conformance.gate.support_file import load_support
from reference.bounds.policy import allowances
from reference.bounds.policy.profile import load_profile
from tests.support.shorthand import ROOT, blocks


@pytest.mark.parametrize("page", ["reference", "graphs", "primer", "verdicts", "backends", "jax"])
def test_python_examples_hold_their_assertions(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = blocks(f"docs/{page}.md", "python")
    assert any("assert" in example for example in examples)
    names = {}
    for example in examples:
        exec(example, names)


def test_the_readmes_backend_passes(cli):
    Path("mine.py").write_text(example := blocks("README.md", "python")[0])
    assert example.count("\n") < 20
    status, output, _ = cli("run", "--backend", "mine.py:Mine", "-k", "binary/add/f8 or same-pool")
    assert (status, "unsupported" in output) == (0, True)


PAGES = ["README.md", *(str(page.relative_to(ROOT)) for page in sorted((ROOT / "docs").rglob("*.md")))]


@pytest.mark.parametrize("page", PAGES)
def test_commands_have_the_flags_shown_and_links_lead_somewhere(page):
    for line in re.split(r"\n|&&", "".join(blocks(page, "sh")).replace("\\\n", "")):
        if (words := shlex.split(line, comments=True))[:1] == ["conformance"]:
            assert parser_for(words[1:]).parse_args(words[1:]).command
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", (ROOT / page).read_text(encoding="utf-8")):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], name


def test_toml_examples_load(tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(blocks("docs/gate.md", "toml")[0])
    assert load_expectations(path)[0].covers("reduce_window/large-pool/add/f32")
    path.write_text(blocks("docs/profiles.md", "toml")[0])
    assert load_profile(path).ulps == {"tanh": {"f32": 16}}
    path.write_text(blocks("docs/support.md", "toml")[0])
    assert load_support(path).has("dot_general", "bf16")


def test_every_allowance_is_documented():
    page = (ROOT / "docs/profiles.md").read_text(encoding="utf-8")
    assert [name for name in allowances.ALL if f"| `{name}` |" not in page] == []


def test_the_table_of_ops_is_what_the_command_prints(cli):
    assert cli("ops", "--markdown")[1] in (ROOT / "docs/ops.md").read_text(encoding="utf-8")
