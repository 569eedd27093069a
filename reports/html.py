"""The HTML report: one self-contained page.

The front page is plain markup. Cases are data, which the page's script draws when they are opened.
"""

import base64
import hashlib
from collections import Counter
from importlib.resources import files

from markupsafe import Markup

from reference.bounds.policy import allowances
from reports.accuracy import plots_by_op, worst_first
from reports.changes import Comparison
from reports.extent import extent_of
from reports.matrix import Mark, matrices_of
from reports.page_data import page_data
from reports.results import BREAKS_GATE
from reports.runs import Run
from reports.sections import sections_of
from reports.templating import template
from reports.terms import CHANGE_MEANINGS, STATUS_MEANINGS, terms_of

# They share one scope, and each uses only those before it.
_SCRIPTS = ("dom", "data", "terms", "query", "view", "differences", "cases", "groups", "grids", "filter", "page")


def render_html(run: Run, comparison: Comparison | None = None) -> str:
    sections = sections_of(run)
    plots = worst_first(run.results)
    folder = files("reports").joinpath("templates")
    sources = [folder.joinpath(f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS]
    script = "\n".join(['"use strict";', *sources])
    return template("index.html").render(
        run=run,
        comparison=comparison,
        totals=Counter(result.status for result in run.results),
        flaky=sum(result.flaky for result in run.results),
        extent=extent_of(run),
        sections=sections,
        matrices=matrices_of(run),
        marks=list(Mark),
        plots=plots,
        plots_by_op=plots_by_op(plots),
        terms=terms_of(run),
        status_meanings=STATUS_MEANINGS,
        change_meanings=CHANGE_MEANINGS,
        allowance_meanings=allowances.ALL,
        breaks_gate=BREAKS_GATE,
        data=page_data(sections, comparison),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
