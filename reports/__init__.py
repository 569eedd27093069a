"""How to show results: HTML, JUnit, JSON, Markdown and terminal tables. Nothing here runs a case."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reference import Error
from reports.changes import Comparison
from reports.html import render_html
from reports.junit import render_junit
from reports.markdown import render_markdown
from reports.runs import Run
from reports.stored import RESULTS, render_json

__all__: list[str] = []

_JUNIT = "junit.xml"
_SUMMARY = "summary.md"
_PAGE = "index.html"
VIEWS = (_JUNIT, _SUMMARY, _PAGE)


def write_report(run: Run, folder: Path, comparison: Comparison | None = None) -> None:
    write_file(folder / RESULTS, render_json(run))
    write_file(folder / _JUNIT, render_junit(run))
    write_file(folder / _SUMMARY, render_markdown(run, comparison))
    write_file(folder / _PAGE, render_html(run, comparison))


@contextmanager
def writing_report(folder: Path) -> Iterator[None]:
    """Turns a failure to write into an error that names the folder."""
    try:
        yield
    except OSError as error:
        raise Error(f"cannot write the report here: {error.strerror}", str(folder)) from None


def write_file(file: Path, text: str) -> None:
    """Through a rename, so that a run killed here leaves the file as it was."""
    unfinished = file.with_name(f".{file.name}.new")
    with writing_report(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(text, encoding="utf-8", errors="backslashreplace")
        unfinished.replace(file)
