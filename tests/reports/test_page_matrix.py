"""The matrices of ops and types, and the page by keyboard."""

from playwright.sync_api import expect

from reports.matrix import matrices_of
from reports.results import Result
from reports.runs import Run
from tests.reports.pages import listed, result


def test_each_kind_of_subject_has_a_table_of_its_own():
    cases = "binary/add/f32", "binary_ops/AddV2/f32", "models/softmax/f32", "stablehlo/layers/f32", "library/sort/f32"
    files = [Result("models/mine", "pass", op="sort", uses=["sort/f32"]), Result("other", "pass", uses=["a/f32"])]
    matrices = matrices_of(Run("mine", "1", [*map(result, cases), *files]))
    assert {each.subject: list(each.rows) for each in matrices} == {
        "HLO and StableHLO ops": ["add", "sort"],
        "TensorFlow ops": ["AddV2"],
        "Models and layers": ["models/softmax", "stablehlo/layers"],
        "Functions of JAX's libraries": ["library/sort"],
        "Other programs": ["several ops"],
    }


def test_passed_partly_declined_declined_not_run_and_blank_cells_differ(opened):
    results = [
        result("a/add/s8"),
        result("a/add/s16/1"),
        result("a/add/s16/2", "unsupported"),
        result("a/add/s32/1", "unsupported"),
        result("a/add/s32/2", must_be_refused=True),
        result("a/add/s64", "skip"),
        result("a/or/u8", "error"),
    ]
    page = opened(Run("mine", "1", results))
    expect(page.locator(".matrix tbody th")).to_have_text(["or", "add"])
    expect(page.locator("[data-op=add] td")).to_have_text(["✓", "◐", "\N{EN DASH}", "·", ""])
    expect(page.locator(".legend")).to_contain_text("◐ some passed, some declined")


def test_the_keyboard_reaches_a_failure_and_works_the_matrix(opened):
    results = [result(f"a/{op}/{kind}") for op in ("add", "or") for kind in ("s8", "s32")]
    page = opened(Run("mine", "1", [*results, result("a/or/u8", "error", "no kernel")]))

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    press("Tab", "Enter", "Enter")
    expect(page.locator(".message")).to_have_text("no kernel")
    press("Enter", "Tab", "Tab")
    expect(page.locator(".readout")).to_have_text("or: every type")
    press("End", "ArrowDown")
    expect(page.locator(".readout")).to_have_text("add on u8: this run has no such case")
    press("ArrowLeft")
    expect(page.locator(".readout")).to_have_text("add on s32: 1 pass")
    press("Enter")
    expect(listed(page)).to_have_text(["a/add/s32"])
    expect(page.locator(".group > summary:visible")).to_be_focused()
    page.go_back()
    expect(page.locator("[data-op=add] td").nth(1)).to_be_focused()
    press("Tab")
    assert page.locator(".matrix :focus").count() == 0
