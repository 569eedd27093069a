"""Finding cases in the page, and sharing what was found."""

from dataclasses import replace

from playwright.sync_api import expect

from reports.results import Result
from reports.runs import Run
from tests.reports.pages import listed, result, wrong_at

RUN = Run(
    "mine",
    "1",
    [
        wrong_at((4,), 1, "a/negate/f32"),
        result("a/tanh/f16", "error", "Failed to legalize at this distance", backend_output="LLVM ERROR: No Kernel"),
        result("a/reduce-window/bf16", "crash", "it died", signal="SIGSEGV", program="stablehlo.maximum"),
        result("a/Conv2D/f32", "xfail", "it is -inf", observed="fail", reason="Known: the distance is off."),
        result("a/tan/f16", "pass", allowances=["fma"]),
        Result("model", "pass", type="f32", uses=["dot/f32", "tanh/f32"]),
        result("models/mlp/f32", sent=["dot_general/f32", "tanh/f32"]),
    ],
)
NAMES = {each.case: each.op or each.case for each in RUN.results}
FINDS = {
    "fail": "negate",
    "FAIL Crash": "negate reduce-window",
    "status:xfail": "Conv2D",
    "failures": "negate",
    "failed to legalize": "tanh",
    "ULP": "negate",
    "no kernel": "tanh",
    '"kernel no"': "",
    "“llvm error”": "tanh",
    "segv": "reduce-window",
    "fma": "tan",
    "tan": "tanh tan model",
    "f16": "tanh tan",
    "type:f16 type:BF16": "tanh reduce-window tan",
    "type:f": "negate tanh Conv2D tan model mlp",
    "OP:conv": "Conv2D",
    "reduce_window": "reduce-window",
    "uses:dot": "model mlp",
    "output:kernel": "negate tanh",
    "program:maximum": "reduce-window",
    "f32 -pass -op:conv": "negate",
    "-inf": "Conv2D",
    "( [ * \\": "",
    "tanh op:": "tanh model",
}


def test_the_filter_finds_what_people_type(opened):
    page = opened(RUN)
    found = {}
    for typed in FINDS:
        page.fill("#filter", typed)
        found[typed] = {NAMES[case] for case in listed(page).all_inner_texts()}
    assert found == {typed: set(names.split()) for typed, names in FINDS.items()}


def test_no_result_offers_ways_back_and_the_syntax_is_a_press_away(opened):
    page = opened(RUN)
    page.fill("#filter", "crash legalize")
    expect(page.locator("#nothing button")).to_have_text(
        ["Without crash: 1 case", "Without legalize: 1 case", "Show all cases"]
    )
    page.get_by_text("Without crash").click()
    expect(listed(page)).to_have_text(["a/tanh/f16"])
    page.fill("#filter", "llvm error: no kernel fail")
    page.get_by_text("Show all cases").click()
    expect(page.locator("#filter")).to_have_value("")
    expect(page.locator("#nothing")).to_be_hidden()
    page.get_by_label("What the filter takes").click()
    expect(page.get_by_text("This exact text", exact=True)).to_be_visible()


def test_a_link_a_reload_and_back_keep_the_view(opened):
    failure = RUN.results[0]
    page = opened(replace(RUN, results=[*RUN.results, *(replace(failure, case=f"b/ü & #{n}") for n in range(5))]))

    def view():
        pressed = page.locator("[aria-pressed=true]").evaluate_all("(all) => all.map((each) => each.dataset.status)")
        cell = page.locator("#choice:visible code").all_inner_texts()
        open_cases = page.locator(".case[open] > summary code:visible").all_inner_texts()
        return page.input_value("#filter"), pressed, cell, open_cases, page.text_content("#shown")

    views = [view()]
    steps = [
        lambda: page.locator("#filter").press_sequentially("f32"),
        lambda: page.click("nav [data-status=fail]"),
        lambda: page.click("[data-op=negate] td[title]"),
        lambda: listed(page).last.click(),
    ]
    for step in steps:
        step()
        views.append(view())
    assert views[-1] == ("f32", ["fail"], ["negate on f32"], ["b/ü & #4"], "6 of 12 cases")
    link = page.url
    page.reload()
    assert view() == views[-1]
    for earlier in reversed(views[:-1]):
        page.go_back()
        expect(page.locator("#shown")).to_have_text(earlier[-1])
        assert view() == earlier
    page = page.context.new_page()
    page.goto(link)
    assert view() == views[-1]
    page.goto(page.inner_text(".link"))
    expect(page.locator("#filter")).to_have_value("")
    assert view() == ("", [], [], ["b/ü & #4"], "")


def test_a_link_of_an_earlier_release_works_and_one_to_an_absent_case_says_so(opened):
    page = opened(RUN, link="#filter=op:negate%20type:f32&case=a/b&open=99")
    expect(listed(page)).to_have_text(["a/negate/f32"])
    expect(page.locator("#missing")).to_have_text("The link names a case that this run does not have: a/b")
