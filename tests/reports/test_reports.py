"""The report as its readers see it: the page in headless Chromium, the Markdown rendered, and the XML parsed."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from reference.ir.module import Dialect
from reports import write_report
from reports.changes import compared, held_to
from reports.declared import Support
from reports.results import Lack, LackKind, Result
from reports.runs import Run, Scope, Setup
from reports.stored import load_run
from tests.reports.pages import PHONE, listed, result, wrong_at

HOSTILE = '</script><img src=x onerror="document.title=1"><!-- ]]> | `` [a](http://x.invalid) @me \x1b[2J\x00 &lt;'


def test_a_failure_shows_where_what_and_how_to_rerun_it(opened):
    page = opened(
        Run("mine", "1.0", [wrong_at((2, 3, 4), (1, 2, 3)), Result("mine/fine", "pass", op="add", type="s8")])
    )
    expect(page.locator(".verdict")).to_contain_text("The gate does not hold: 1 fail")
    page.get_by_text("negate: inaccurate values").click()
    expect(page.locator(".elements tr").last.locator("td")).to_have_text(
        ["[1, 2, 3]", "-1.0000004", "-1", "3 ULP", "1"]
    )
    expect(page.locator(".histogram td.number")).to_have_text(["23", "0", "1", "0", "0", "0", "0"])
    expect(page.locator(".map .level-2")).to_have_attribute("d", "M11 1h1v1h-1z")
    expect(page.locator(".body pre")).to_contain_text(["kernel 7", "negate(", "in0 = f32[2,3,4]", "--case mine/negate"])


@pytest.mark.parametrize("dims", [(), (5,), (70_001,), (900, 2), (3, 1000), (2, 3, 2, 3, 2, 3)], ids=str)
def test_the_map_marks_the_last_element_at_any_rank(dims):
    (difference,) = wrong_at(dims, (-1,) * len(dims)).differences
    assert "".join(difference.map).replace(".", "").replace(" ", "") == "2"
    assert "2" in difference.map[-1]
    assert all(shares[-1] > 0 and not any(shares[:-1]) for shares in difference.by_dimension)


def test_a_phone_shows_received_and_allowed_and_breaks_no_number(opened):
    failure = wrong_at((4,), 1)
    (difference,) = failure.differences
    long = "-1.2345678901234567e-300"
    inputs = [f"[2, :] = {{{', '.join([long] * 6)}, and 30 more}}", ""]
    element = replace(difference.worst[0], inputs=inputs, received=long, allowed=f"{long} to {long}")
    difference = replace(difference, worst=[element], input_names=["x", "unknown"])
    failure = replace(failure, differences=[difference], message=" or ".join([long] * 9))
    page = opened(Run("mine", "1", [failure]), link="#case=mine/negate", **PHONE)
    expect(page.locator(".elements .input")).to_have_text(inputs[:1])
    boxes = page.evaluate(
        """(long) => {
        const found = [];
        const texts = document.createTreeWalker(document.querySelector(".body"), NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            for (const match of texts.currentNode.data.matchAll(long)) {
                const range = new Range();
                range.setStart(texts.currentNode, match.index);
                range.setEnd(texts.currentNode, match.index + long.length);
                found.push([...range.getClientRects()].map((box) => [box.left, box.right]));
            }
        }
        return found;
    }""",
        long,
    )
    assert [len(lines) for lines in boxes] == [1] * (9 + 3 + 6)
    assert all(left >= 0 and right <= 360 for ((left, right),) in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_of_a_run_that_did_not_start_works(opened):
    page = opened(Run("no backend", "", [], interrupted=True, has_started=False), link="#filter=add")
    expect(page.locator(".verdict")).to_contain_text("the run did not start")
    expect(page.locator("#shown")).to_have_text("0 of 0 cases")


def test_text_that_was_shortened_says_so(opened, monkeypatch):
    monkeypatch.setattr("reports.page_data._TEXT_BUDGET", 0)
    results = [
        result("a/whole/f32", "error", backend_output="all of it", program="a[...]"),
        result("a/harness/f32", "error", backend_output="start\n[...]\nend", program="start\n[...]"),
        result("a/page/f32", "error", backend_output=f"start {'x' * 2990} end"),
    ]
    page = opened(Run("mine", "1", results), link="#case=a/whole/f32&case=a/harness/f32&case=a/page/f32")
    expect(page.locator(".shortened")).to_have_text(
        [
            "Shortened at [...]: a report keeps only the start and the end of long output.",
            "Shortened at [...]: a report keeps only the start of a long program.",
            "Shortened at [...]: this page shows 1,000 of the 3,000 characters that results.json has.",
        ]
    )
    expect(page.locator(".shortened + pre").last).to_have_text(f"start {'x' * 494} [...] {'x' * 496} end")


def test_cases_outside_the_declared_support_are_grouped_by_what_they_need(opened, tmp_path):
    wide = Lack(LackKind.TYPE, "f64")
    sort = Lack(LackKind.OP, "sort")
    results = [result(f"a/add/f64/{n}", "skip", "it needs type f64", lacks=[wide]) for n in range(10_000)]
    results += [
        result("a/sort/f64", "skip", lacks=[sort, wide]),
        result("a/sort/f32", "skip", lacks=[sort]),
        result("a/add/f32/marked", "skip", "by a mark"),
        result("a/add/f32/declined", "unsupported", "no kernel"),
    ]
    page = opened(Run("mine", "1", results, support=Support(Dialect.STABLEHLO, ["f32"])))
    expect(page.locator(".why")).to_have_text(["no kernel", "by a mark", "needs type f64", "needs sort"])
    expect(page.locator(".count")).to_have_text(["1", "1", "10,001", "1"])
    page.locator(".why").first.click()
    expect(page.locator(".meaning:visible")).to_contain_text("breaks the gate inside the declared support")
    assert (tmp_path / "index.html").stat().st_size < 600_000


def test_diverged_regressed_and_unlisted_cases_show_as_breaking_the_gate(opened, tmp_path):
    results = [
        Result("mine/far", "diverged", "900 times the spread", op="dot"),
        Result("mine/declined", "unsupported", "no kernel", op="sort"),
        Result("mine/listed", "xfail", observed="fail", reason="Known.", op="pad"),
        Result("mine/fine", "pass", op="add"),
    ]
    run = Run("mine", "2", results, setup=Setup(strict=True), scope=Scope(4, 9, flags="-k mine"))
    page = opened(held_to(run, compared(Run("mine", "1", [Result("mine/listed", "pass")]), run)))
    expect(page.locator(".verdict")).to_contain_text("1 diverged; 1 unsupported under --strict; 1 regressed")
    expect(page.locator(".extent dd").first).to_have_text("4 of 9 built-in cases, by -k mine")
    expect(page.locator(".causes").first.locator(".status.bad")).to_have_text(["xfail", "diverged", "unsupported"])
    expect(page.locator("#matrix td.bad")).to_have_count(3)
    page.click(".chip.bad[data-status=diverged]")
    expect(page.locator(".message:visible")).to_have_text("900 times the spread")
    failures = ElementTree.parse(tmp_path / "junit.xml").findall(".//failure")
    assert [each.get("type") for each in failures] == ["diverged", "unsupported", "xfail"]


def hostile_run():
    texts = dict.fromkeys(("message", "op", "type", "backend_output", "program", "rerun", "reason"), HOSTILE)
    results = [Result(HOSTILE, "error", delivery={HOSTILE: HOSTILE}, regression=HOSTILE, **texts)]
    scope = Scope(1, 1, source=HOSTILE, flags=HOSTILE, profile=HOSTILE, expectations=HOSTILE)
    return Run(HOSTILE, HOSTILE, results, warnings=[HOSTILE], scope=scope, problems=[HOSTILE])


def test_other_peoples_text_stays_text_in_the_page(opened):
    page = opened(hostile_run(), Run(HOSTILE, "", [Result(HOSTILE, "pass")]))
    page.fill("#filter", "img")
    expect(page.locator(".causes .body pre").first).to_contain_text(HOSTILE.partition("\x1b")[0])
    page.locator("#matrix td[title]").click()
    page.reload()
    expect(page.locator("#shown")).to_have_text("1 of 1 case")
    page.evaluate(
        "(text) => { location.hash = new URLSearchParams({filter: text, op: text, case: 'a' + text}) }", HOSTILE
    )
    expect(page.locator("#missing")).to_contain_text("<img src=x")
    assert page.locator("img, a").count() == 0
    assert "\x1b" not in page.inner_text("body")


def test_other_peoples_text_stays_text_in_markdown_xml_and_json(tmp_path):
    write_report(run := hostile_run(), tmp_path, compared(Run("old", "", [Result(HOSTILE, "pass")]), run))
    tokens = MarkdownIt("js-default", {"html": True}).parse((tmp_path / "summary.md").read_text(encoding="utf-8"))
    inline = [child for token in tokens for child in token.children or ()]
    assert {each.type for each in inline} == {"text", "code_inline"}
    assert not any("img" in each.content or "@me" in each.content for each in inline if each.type == "text")
    assert any(HOSTILE.partition("\x1b")[0] in each.content for each in inline)
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//testcase").get("name").startswith(HOSTILE[:60])
    assert load_run(tmp_path) == run


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks_for(opened, scheme):
    others = [
        Result(f"mine/{status}", status, op=status) for status in ("pass", "xfail", "unsupported", "inconclusive")
    ]
    page = opened(Run("mine", "1", [wrong_at((4,), 1), *others]))
    page.emulate_media(color_scheme=scheme)
    page.fill("#filter", "mine")
    page.locator(".case > summary").first.click()
    expect(page.locator(".received")).to_be_visible()
    pairs = page.evaluate("""() => {
        const canvas = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
        const rgb = (colour) => {
            canvas.fillStyle = colour;
            canvas.fillRect(0, 0, 1, 1);
            return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
        };
        const behind = (node, colour = getComputedStyle(node).backgroundColor) =>
            colour === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : colour;
        const texts = [...document.querySelectorAll("body *")].filter((node) => node.innerText && node.offsetParent);
        return texts.map((node) => [rgb(getComputedStyle(node).color), rgb(behind(node))]);
    }""")
    light = ((np.array(pairs) / 255 + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722] + 0.05
    assert (light.max(1) / light.min(1)).min() >= 4.5
    assert (np.median(light[:, 1]) > 0.5) == (scheme == "light")


def test_a_huge_run_makes_a_small_page_in_which_any_case_can_be_found(opened):
    failure = replace(wrong_at((40, 64), (3, 5)), program="x" * 20_000)
    results = [replace(failure, case=f"mine/bad-{n}", op=f"op{n % 300}") for n in range(5000)]
    page = opened(Run("mine", "1", results + [Result(f"mine/good-{n}", "pass") for n in range(45_000)]))
    assert page.evaluate("document.querySelectorAll('*').length") < 5000
    page.fill("#filter", "bad-4999")
    expect(page.locator(".map")).to_be_visible()
    page.evaluate("location.hash = 'case=mine/good-44999'")
    expect(page.locator(".case[open] > summary code")).to_have_text("mine/good-44999")
    expect(page.locator(".case[open]")).to_be_in_viewport()
    assert listed(page).count() == 50
