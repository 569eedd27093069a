"""The cases as data for the page's script: a short row for each, and details that are parsed only when needed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from reports.blame import op_of
from reports.changes import Comparison
from reports.matrix import SEVERAL_OPS, row_name
from reports.results import ERROR_CLASSES, STATUSES, Result, Status
from reports.sections import Section
from reports.stored import as_json
from reports.text import printable

_DETAILS_IN_CHUNK = 200
# Programs and logs share this many characters. results.json has all that the harness kept.
_TEXT_BUDGET = 8_000_000
_LEAST_TEXT = 1000
# The line that stands where the harness, or the page, left something out.
_GAP = "[...]"


@dataclass(frozen=True)
class PageData:
    index: Markup
    chunks: list[Markup]


def page_data(sections: Sequence[Section], comparison: Comparison | None) -> PageData:
    grouped = [(group.number, result) for section in sections for group in section.groups for result in group.results]
    with_text = sum(bool(result.program or result.backend_output) for _, result in grouped)
    room = max(_TEXT_BUDGET // (1 + with_text), _LEAST_TEXT)
    # Thousands of passes and skips have the same details, which are kept once.
    places: dict[str, int] = {}
    rows = []
    for number, result in grouped:
        place = places.setdefault(as_json(_details(result, room)), len(places))
        # The op and the type are as the matrix's markup has them.
        rows.append([result.case, result.status, printable(row_name(result)), printable(result.type), number, place])
    change_groups = comparison.groups if comparison else []
    index = {
        "rows": rows,
        "changes": [[[change.case, change.detail] for change in group.changes] for group in change_groups],
        "chunk": _DETAILS_IN_CHUNK,
        "classes": ERROR_CLASSES,
        "statuses": STATUSES,
        "several": SEVERAL_OPS,
        "breaking": [group.number for section in sections if section.is_breaking for group in section.groups],
    }
    details = list(places)
    chunks = [details[start : start + _DETAILS_IN_CHUNK] for start in range(0, len(details), _DETAILS_IN_CHUNK)]
    return PageData(
        _inert(json.dumps(index, separators=(",", ":"))),
        [_inert(f"[{','.join(chunk)}]") for chunk in chunks],
    )


def _details(result: Result, room: int) -> dict[str, object]:
    ops = sorted(set(map(op_of, result.uses or result.sent)))
    details = {
        "message": result.message,
        "reason": result.reason if result.status != Status.XPASS else "",
        "remark": _remark(result),
        "facts": _facts(result),
        "ops": ops if len(ops) > 1 else [],
        "explanation": result.explanation,
        "differences": result.differences,
        "output": _shortened(result.backend_output, room, "a report keeps only the start and the end of long output"),
        "program": _shortened(result.program, room, "a report keeps only the start of a long program"),
        "inputs": result.inputs,
        "rerun": result.rerun,
    }
    return {name: value for name, value in details.items() if value}


def _remark(result: Result) -> str:
    """What a list shows beside the id, where the message will not do."""
    remarks = ["flaky"] if result.flaky else []
    if result.status == Status.PASS:
        remarks += result.allowances
        if result.error_ulps:
            remarks.append(f"{result.error_ulps:g} ULP")
    return ", ".join(remarks)


def _facts(result: Result) -> list[tuple[str, str]]:
    error = ""
    # Where elements are wrong, their distances from the bounds say more.
    if result.error_ulps is not None and not result.differences:
        error = f"{result.error_ulps:g} ULP from the {'exact result' if result.sweep else 'reference'}"
    facts = [
        ("Before expectations", result.observed),
        ("Regressed", result.regression.partition(":")[0]),
        ("Stage", result.stage),
        ("Signal", result.signal),
        ("Flaky", "it failed, then passed when rerun" if result.flaky else ""),
        ("Allowances", ", ".join(result.allowances)),
        ("Largest error", error),
        ("Bounds", f"typically {result.width_ulps:g} ULP wide" if result.width_ulps else ""),
        *((name.capitalize(), text) for name, text in (result.evidence | result.delivery).items()),
    ]
    return [(label, text) for label, text in facts if text]


def _shortened(text: str, room: int, why_harness_cuts: str) -> dict[str, str]:
    """The text, and a note if any of it is missing."""
    if not text:
        return {}
    notes = []
    if _GAP in text.splitlines():
        notes.append(why_harness_cuts)
    if len(text) > room:
        notes.append(f"this page shows {room:,} of the {len(text):,} characters that results.json has")
        text = f"{text[: room // 2]}\n{_GAP}\n{text[-(room - room // 2) :]}"
    return {"text": text, "note": f"Shortened at {_GAP}: {', and '.join(notes)}." if notes else ""}


def _inert(json_text: str) -> Markup:
    """With no `<`, nothing in it can end its script element."""
    return Markup(json_text.replace("<", "\\u003c"))
