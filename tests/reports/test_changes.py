"""A run against its baseline: the worst news comes first, and both runs are named."""

from playwright.sync_api import expect

from reports.causes import by_cause
from reports.changes import compared, held_to
from reports.runs import Run, Setup
from tests.reports.pages import result

OLD = Run(
    "mine", "1", [*(result(f"a/{op}/f32") for op in ("abs", "add", "or", "pad", "gone")), result("a/b/c", "fail")]
)
NEW = Run(
    "mine",
    "2",
    [
        result("a/abs/f32", "unsupported", "no kernel"),
        result("a/add/f32", "unsupported", "no kernel"),
        result("a/b/c", "fail", "as before"),
        result("a/new/f32"),
        result("a/new/f16", "fail", "wrong from the start"),
        result("a/or/f32", "crash", "it died"),
        result("a/pad/f32", "fail", "newly wrong"),
    ],
    setup=Setup(options={"fast": "1"}),
    date="2026-03-02",
)


def test_wrong_answers_come_before_declined_cases():
    comparison = compared(OLD, NEW)
    order = [change.case.removeprefix("a/") for change in comparison.all_changes]
    assert order == ["pad/f32", "new/f16", "or/f32", "abs/f32", "add/f32", "new/f32", "gone/f32"]
    groups = by_cause(held_to(NEW, comparison).breaking)
    assert [members[0].op for _, _, members in groups] == ["pad", "or", "b", "new", "abs"]


def test_an_error_that_became_a_wrong_answer_comes_before_a_declined_case():
    old = Run("mine", "1", [result("a/abs/f32"), result("a/add/f32", "error")])
    new = Run("mine", "2", [result("a/abs/f32", "unsupported"), result("a/add/f32", "fail")])
    assert [change.kind for change in compared(old, new).all_changes] == ["changed", "regressed"]


def test_the_page_names_both_runs_and_groups_the_changes(opened):
    page = opened(NEW, OLD)
    expect(page.locator("#changes dd")).to_have_text(["mine 1, date not recorded", "mine 2, fast=1, 2026-03-02"])
    expect(page.locator("#changes summary")).to_contain_text(
        [
            "1 regressed now gives a wrong answer",
            "1 new gives a wrong answer",
            "1 regressed now raises an error, crashes or times out",
            "2 regressed now is declined",
            "1 new passes",
            "1 gone is not in this run",
        ]
    )
    page.fill("#filter", "regressed")
    expect(page.locator("#shown")).to_have_text("4 of 7 cases")
    page.fill("#filter", "a/gone")
    page.locator("#changes summary:visible").click()
    expect(page.locator("#changes .case")).to_have_text("a/gone/f32was pass")
    expect(page.locator("#nothing")).to_be_hidden()
