"""The page explains its words."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from reports.changes import KINDS
from reports.results import STATUSES
from reports.runs import Run
from reports.terms import CHANGE_MEANINGS, STATUS_MEANINGS
from tests.reports.pages import PHONE, result, wrong_at


def test_every_status_and_change_has_a_meaning():
    assert tuple(STATUS_MEANINGS) == STATUSES
    assert tuple(CHANGE_MEANINGS) == KINDS


def test_terms_explain_themselves_by_touch_and_by_keyboard(opened):
    failure = wrong_at((4,), 1)
    results = [
        replace(
            failure,
            message="on probe inputs: rounding error in cut.3 at cuts.py:4",
            differences=[replace(failure.differences[0], run=4)],
            evidence={"cuts": "2 checked"},
        ),
        result("a/dot/bf16", allowances=["fma"], evidence={"accumulation": "it needed bf16"}),
        result("a/pad/f32", "xfail", "the backend's own profile", observed="error", reason="Known."),
    ]
    page = opened(Run("mine", "1", results), link="#filter=-nothing", **PHONE)
    tip = page.locator("#tip")
    says = {
        "gate": "The yes or no of the whole run",
        "fail": "a wrong answer",
        "ULP": "the gap between one float and the next",
        "Cuts": "A value inside the program",
        "probe": "Extra inputs",
        "run 4": "several sets of inputs",
        "Allowances": "A named shortcut",
        "fma": "A product may enter a sum unrounded",
        "Accumulation": "far less accurate",
    }
    for word, meaning in says.items():
        page.locator(".term", has_text=re.compile(f"^{word}$")).first.tap()
        expect(tip).to_contain_text(meaning)
        expect(tip).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    page.keyboard.press("Enter")
    expect(tip).to_be_visible()
    page.keyboard.press("Tab")
    expect(tip).to_be_hidden()
    # Names, other senses of a word, and the backend's own words are left alone.
    expect(page.locator(".message .term")).to_have_text(["probe"])
    expect(page.locator(".why").last).to_have_text("Only with an accumulator narrower than f32")
    page.tap("nav [data-status=xfail]")
    expect(page.locator("#meanings")).to_contain_text("xfail An expected failure")
