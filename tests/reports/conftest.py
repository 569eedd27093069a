"""Headless Chromium, for the tests of the page."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from reports import write_report
from reports.changes import compared

# A busy machine may take seconds to draw.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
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
    """Opens a run's report, which must ask for nothing and raise no error. `device` is for the browser's context."""
    contexts = []
    noise = []

    def open_page(run, baseline=None, link="", **device):
        write_report(run, tmp_path, baseline and compared(baseline, run))
        contexts.append(browser.new_context(offline=True, **device))
        page = contexts[-1].new_page()
        address = (tmp_path / "index.html").as_uri()
        for event in ("pageerror", "console"):
            page.on(event, lambda what: noise.append(what))
        page.on("request", lambda request: request.url.startswith(address) or noise.append(request.url))
        page.goto(address + link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not noise
