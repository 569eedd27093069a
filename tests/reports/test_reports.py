"""The report as its readers see it: the page in headless Chromium, the Markdown rendered, and the XML parsed."""

import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect, sync_playwright

from cases.case import Case, Content
from conformance.gate.checking import check_case
from conformance.protocol import Capabilities
from conformance.workers.worker import Outcome
from reference import parse_hlo
from reference.bounds.policy.profile import Profile
from reports import write_report
from reports.changes import compared, held_to
from reports.results import Result
from reports.runs import Run, Scope, Setup
from reports.stored import load_run

HOSTILE = '</script><img src=x onerror="document.title=1"><!-- ]]> | `` [a](http://x.invalid) @me \x1b[2J\x00 &lt;'


def wrong_at(dims, index, name="mine/negate"):
    """The result of negating ones, from a backend that is three steps off at this index."""
    received = np.full(dims, -1, np.float32)
    received[index] = -1 - 3 * 2.0**-23

    class Driver:
        capabilities = Capabilities()

        def run(self, source, runs, timeout):
            return Outcome(outputs=[[received]], output_text="kernel 7")

    module = parse_hlo(f"ENTRY m {{ x = f32{list(dims)} parameter(0)\n ROOT r = negate(x) }}")
    case = Case(name, lambda _: Content(module, [[np.ones(dims, np.float32)]]), path=Path(name))
    return replace(check_case(case, Driver(), Profile(), 1), rerun=f"conformance run --case {name}")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = next(
            filter(None, map(shutil.which, ("chromium", "google-chrome", playwright.chromium.executable_path))), None
        )
        if not found:
            pytest.skip("there is no Chromium; scripts/install-chromium installs it")
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a run's report, which must ask for nothing and raise no error."""
    context, noise = browser.new_context(offline=True), []

    def open_page(run, baseline=None):
        write_report(run, tmp_path, baseline and compared(baseline, run))
        page, address = context.new_page(), (tmp_path / "index.html").as_uri()
        for event in ("pageerror", "console"):
            page.on(event, lambda what: noise.append(what))
        page.on("request", lambda request: request.url == address or noise.append(request.url))
        page.goto(address)
        return page

    yield open_page
    context.close()
    assert not noise


def test_a_failure_shows_where_what_and_how_to_rerun_it(opened):
    page = opened(
        Run("mine", "1.0", [wrong_at((2, 3, 4), (1, 2, 3)), Result("mine/fine", "pass", op="add", type="s8")])
    )
    expect(page.locator(".verdict")).to_contain_text("The gate does not hold: 1 fail")
    page.get_by_text("negate: inaccurate values").click()
    expect(page.locator(".elements tr").last.locator("td")).to_have_text(
        ["[1, 2, 3]", "1", "-1.0000004", "-1", "3 ULP"]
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


def test_the_filter_the_matrix_and_the_changes(opened):
    old = [Result(f"binary/{op}/{kind}", "pass", op=op, type=kind) for op in ("add", "or") for kind in ("s8", "s32")]
    new = [*old[:3], replace(old[3], status="error", message="no kernel")]
    page = opened(Run("mine", "2", new), Run("mine", "1", old))
    expect(page.locator("#changes h2")).to_have_text("Since mine 1 1 regressed")
    expect(page.locator("#matrix tbody tr")).to_have_text(["or✓✕", "add✓✓"])
    listed = page.locator(".causes .case > code:visible, .causes .case > summary code:visible")
    page.locator("#matrix td[title]").last.click()
    expect(listed).to_have_text(["binary/add/s32"])
    page.fill("#filter", "KERNEL")
    expect(listed).to_have_text(["binary/or/s32"])
    page.fill("#filter", "s32")
    page.click("[data-status=pass]")
    expect(listed).to_have_text(["binary/add/s32"])
    expect(page.locator("#shown")).to_have_text("1 of 4 cases")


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
    expect(page.locator(".causes").first.locator(".status.bad")).to_have_text(["diverged", "unsupported", "xfail"])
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
