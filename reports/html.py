"""The HTML report: one self-contained page.

The front page is plain markup. Cases are data, which the page's script draws when they are opened.
"""

import base64
import hashlib
import itertools
import json
from collections import Counter
from dataclasses import dataclass, replace
from importlib.resources import files

from markupsafe import Markup

from reference.bounds.policy import allowances
from reports.accuracy import plots_by_op, swept_types
from reports.causes import by_cause
from reports.changes import Comparison
from reports.extent import extent_of
from reports.matrix import matrix_of
from reports.results import BREAKS_GATE, ERROR_CLASSES, Result, Status
from reports.runs import Run
from reports.stored import as_json
from reports.templating import template

_BREAKING = "What breaks the gate"
# For the results that do not break it.
_SECTIONS = {
    "Expected failures": (Status.XFAIL,),
    "Inconclusive": (Status.INCONCLUSIVE,),
    "Not run": (Status.UNSUPPORTED, Status.SKIP),
    "Passed": (Status.PASS,),
}
_MOST_GROUPS = 150
_CASES_IN_CHUNK = 100
# Programs and logs share this much; results.json has them whole.
_TEXT_BUDGET = 8_000_000
_LEAST_TEXT = 1000


@dataclass(frozen=True)
class _Group:
    number: int
    status: str
    cause: str
    results: list[Result]
    is_breaking: bool


def render_html(run: Run, comparison: Comparison | None = None) -> str:
    sections = _sections(run)
    groups = [group for each in sections.values() for group in each]
    script = files("reports").joinpath("templates/report.js").read_text(encoding="utf-8")
    return template("index.html").render(
        run=run,
        comparison=comparison,
        totals=Counter(result.status for result in run.results),
        flaky=sum(result.flaky for result in run.results),
        sections=sections,
        matrix=matrix_of(run),
        extent=extent_of(run),
        plots=plots_by_op(run.results),
        swept_types=swept_types(run.results),
        meanings=allowances.ALL,
        breaks_gate=BREAKS_GATE,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **_data(groups, comparison),
    )


def _sections(run: Run) -> dict[str, list[_Group]]:
    others = [result for result in run.results if not run.is_broken_by(result)]
    by_heading = {_BREAKING: run.breaking}
    for heading, statuses in _SECTIONS.items():
        by_heading[heading] = [result for result in others if result.status in statuses]
    sections: dict[str, list[_Group]] = {}
    numbers = itertools.count()
    for heading, results in by_heading.items():
        found = _passes(results) if heading == "Passed" else by_cause(results, run.results)
        rest = found[_MOST_GROUPS:]
        if len(rest) > 1:
            remaining = [result for _, _, members in rest for result in members]
            found[_MOST_GROUPS:] = [("", f"{len(rest):,} other causes", remaining)]
        if found:
            sections[heading] = [_Group(next(numbers), *group, is_breaking=heading == _BREAKING) for group in found]
    return sections


def _passes(results: list[Result]) -> list[tuple[str, str, list[Result]]]:
    kinds: dict[str, list[Result]] = {"Flaky: failed at first": [], "With an allowance": [], "With no allowance": []}
    for result in results:
        if result.flaky:
            kinds["Flaky: failed at first"].append(result)
        elif result.allowances:
            kinds["With an allowance"].append(result)
        else:
            kinds["With no allowance"].append(result)
    return [(Status.PASS, cause, members) for cause, members in kinds.items() if members]


def _data(groups: list[_Group], comparison: Comparison | None) -> dict[str, object]:
    """A short row for every case, and the details in chunks, so that opening the page parses only the rows."""
    detailed = [each for group in groups for each in group.results if each.status != Status.PASS or each.flaky]
    places = {result.case: place for place, result in enumerate(detailed)}
    with_text = sum(bool(result.program or result.backend_output) for result in detailed)
    room = max(_TEXT_BUDGET // (1 + with_text), _LEAST_TEXT)
    rows = [
        [each.case, each.status, each.op, each.type, group.number, places.get(each.case, -1), _remark(each)]
        for group in groups
        for each in group.results
    ]
    changes = []
    if comparison:
        changes = [[change.kind, change.case, change.detail] for change in comparison.all_changes]
    index = {
        "rows": rows,
        "changes": changes,
        "chunk": _CASES_IN_CHUNK,
        "classes": ERROR_CLASSES,
        "breaking": [group.number for group in groups if group.is_breaking],
    }
    chunks = (detailed[start : start + _CASES_IN_CHUNK] for start in range(0, len(detailed), _CASES_IN_CHUNK))
    return {
        "index": _inert(json.dumps(index, separators=(",", ":"))),
        "chunks": [_inert(as_json([_shortened(each, room) for each in chunk])) for chunk in chunks],
    }


def _remark(result: Result) -> str:
    if result.status != Status.PASS:
        return "flaky" if result.flaky else ""

    remarks = ["flaky"] if result.flaky else []
    remarks += result.allowances
    if result.error_ulps:
        remarks.append(f"{result.error_ulps:g} ULP")
    if result.width_ulps:
        remarks.append(f"bounds {result.width_ulps:g} ULP wide")
    remarks += [f"{kind}: {what}" for kind, what in result.evidence.items()]
    return ", ".join(remarks)


def _shortened(result: Result, room: int) -> Result:
    def cut(text: str) -> str:
        return text if len(text) <= room else f"{text[:room]}\n[... results.json has more]"

    return replace(
        result,
        program=cut(result.program),
        backend_output=cut(result.backend_output),
        uses=[],
        sent=[],
        lacks=[],
        sweep=None,
    )


def _inert(json_text: str) -> Markup:
    """With no `<`, nothing in it can end its script element."""
    return Markup(json_text.replace("<", "\\u003c"))
