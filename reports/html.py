"""The HTML report: one self-contained page."""

import re
from collections import Counter
from collections.abc import Iterator

import jinja2

from reference.bounds import allowances
from reports.results import Result, Run
from reports.text import printable


def _runs_of_cells(rows: list[str], symbols: str) -> str:
    """An SVG path that covers the cells of a map that hold these symbols."""

    def rectangles() -> Iterator[str]:
        for y, row in enumerate(rows):
            for run in re.finditer(f"[{re.escape(symbols)}]+", row):
                yield f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"

    return "".join(rectangles())


def _grouped(run: Run, status: str, by: str) -> dict[str, list[Result]]:
    groups: dict[str, list[Result]] = {}
    for result in run.results:
        if result.status == status:
            groups.setdefault(getattr(result, by), []).append(result)
    return groups


def render_html(run: Run) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("reports"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"cells": _runs_of_cells, "grouped_digits": "{:,}".format}
    return environment.get_template("index.html").render(
        run=run,
        totals=Counter(result.status for result in run.results),
        expected=_grouped(run, "xfail", "reason"),
        declined=_grouped(run, "unsupported", "message"),
        inconclusive=[result for result in run.results if result.status == "inconclusive"],
        needed=Counter(name for result in run.results for name in result.allowances).most_common(),
        meanings=allowances.ALL,
    )
