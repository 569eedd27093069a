"""How to show results: HTML, JUnit, JSON, Markdown and terminal tables. Nothing here runs a case."""

from pathlib import Path

from reference import Error
from reports.changes import Comparison
from reports.html import render_html
from reports.junit import render_junit
from reports.markdown import render_markdown
from reports.results import Run
from reports.stored import RESULTS, render_json

__all__: list[str] = []


def write_report(run: Run, folder: Path, comparison: Comparison | None = None) -> None:
    _write(folder / RESULTS, render_json(run))
    _write(folder / "junit.xml", render_junit(run))
    _write(folder / "summary.md", render_markdown(run, comparison))
    _write(folder / "index.html", render_html(run, comparison))


def _write(file: Path, text: str) -> None:
    """Through a rename, so that a run killed here leaves the file as it was."""
    unfinished = file.with_name(f".{file.name}.new")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(text, encoding="utf-8", errors="backslashreplace")
        unfinished.replace(file)
    except OSError as error:
        raise Error(f"cannot write the report here: {error.strerror}", str(file.parent)) from None
