"""The page of a sweep."""

from dataclasses import replace

from playwright.sync_api import expect

from reports.accuracy import accuracy_text, worst_first
from reports.causes import by_cause, cause_of
from reports.results import Sweep
from reports.runs import Run
from tests.reports.pages import result, wrong_at


def swept(name, largest, wrong=0, **others):
    sweep = Sweep(1000, False, largest, ["1.5"], allowed=4, wrong=wrong, curve=[largest], **others)
    message = f"{wrong} of 1,000 inputs give a result outside its bounds" if wrong else ""
    return result(f"sweep/{name}", "fail" if wrong else "pass", message, sweep=sweep)


RESULTS = [
    swept("abs/f32", 0),
    swept("cosine/f32", 900),
    swept("sine/f32", 20, wrong=3),
    swept("sine/f16", 0.5),
    swept("tanh/f16", 0.5, wrong=1, wrong_at=["-0"]),
    swept("tanh/f32", 6, wrong=2, not_numbers=1, wrong_at=["inf"]),
]


def test_the_worst_comes_first_with_its_input_and_the_filter_keeps_table_and_plots(opened):
    page = opened(Run("mine", "1", [*RESULTS, *(swept(f"op{n}/f64", 0) for n in range(40))]))
    rows = page.locator(".ranking tbody tr:visible")
    expect(rows.locator("th")).to_contain_text(["tanh f32", "sine f32", "tanh f16", "cosine f32", "sine f16"])
    assert rows.locator(".error").all_inner_texts()[:4] == ["✕ ∞", "✕ 20", "✕ 0.5", "900"]
    assert rows.locator(".input").all_inner_texts()[:4] == ["inf", "1.5", "-0", "1.5"]
    assert page.locator(".matrix tbody th").all_inner_texts()[:3] == ["tanh", "sine", "cosine"]
    for table in (".ranking", ".matrix"):
        page.locator(f".scroll:has({table})").evaluate("(box) => { box.scrollIntoView(); box.scrollTop = 1e4; }")
        expect(page.locator(f"{table} tbody tr").first).not_to_be_in_viewport()
        expect(page.locator(f"{table} thead th").first).to_be_in_viewport()
    page.fill("#filter", "sine f32")
    expect(rows.locator("th")).to_have_text(["sine f32", "cosine f32"])
    expect(page.locator("#plots figcaption:visible")).to_contain_text(["20 ULP at 1.5", "900 ULP at 1.5"])
    rows.last.click()
    expect(page.locator("#plots svg:visible")).to_have_attribute(
        "aria-label", "Error of cosine on f32 against its input"
    )


def test_the_terminal_names_the_input_that_gave_a_nan():
    assert accuracy_text(Run("mine", "1", RESULTS)).splitlines()[2].split()[:4] == ["tanh", "f32", "∞", "inf"]


def test_a_stored_sweep_without_the_wrong_input_takes_it_from_the_wrong_elements_or_names_none():
    old = swept("negate/f32", 0.5, wrong=1, not_numbers=1)
    plots = worst_first([replace(old, differences=wrong_at((4,), 1).differences), old])
    assert [plot.worst_inputs for plot in plots] == [["1"], []]
    assert plots[0].worst_element.received == "-1.0000004"


def test_every_cause_of_a_sweep_names_its_op():
    doubtful = replace(swept("log/f32", 9), status="inconclusive", message="1,024 results are off")
    errors = [result(f"sweep/{op}/f64", "error", "no library") for op in ("erf", "exp", "log", "tan")]
    assert cause_of(RESULTS[2]) == "sine: results outside their bounds"
    assert [cause for _, cause, _ in by_cause([*errors, RESULTS[2], doubtful])] == [
        "erf, exp, log and 1 other op: no library",
        "sine: results outside their bounds",
        "log: some results are off",
    ]
