"""How to show results: HTML, JUnit, JSON and terminal tables. Nothing here runs a case."""

from pathlib import Path

from reference import Error
from reports.html import render_html
from reports.junit import render_junit
from reports.results import Run, render_json

__all__: list[str] = []


def prepare_folder(folder: Path) -> None:
    """Called before a run, so that a bad path does not cost its results."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "results.json").open("a").close()
    except OSError as error:
        raise Error(f"cannot write the report here: {error.strerror}", str(folder)) from None


def write_report(run: Run, folder: Path) -> None:
    for name, render in (("results.json", render_json), ("junit.xml", render_junit), ("index.html", render_html)):
        try:
            (folder / name).write_text(render(run), encoding="utf-8", errors="backslashreplace")
        except OSError as error:
            raise Error(f"cannot write the report: {error.strerror}", str(folder / name)) from None
