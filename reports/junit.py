"""Results as JUnit XML, for CI systems."""

from collections import Counter
from xml.etree import ElementTree

from reports.results import BREAKS_GATE, WRONG_ANSWERS, Result, Status
from reports.runs import Run
from reports.text import printable


def render_junit(run: Run) -> str:
    results = list(run.results)
    problems = run.problems_as_a_whole()
    if problems:  # A reader of this file alone must see red too.
        results.append(Result("gate/holds", Status.ERROR, "; ".join(problems)))
    counts = Counter(_tag(run, result) for result in results)
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root,
        "testsuite",
        tests=str(len(results)),
        failures=str(counts["failure"]),
        errors=str(counts["error"]),
        skipped=str(counts["skipped"]),
        name=printable(run.backend),
        time=f"{run.seconds:.3f}",
    )
    for result in results:
        _add_case(suite, run, result)
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"


def _add_case(suite: ElementTree.Element, run: Run, result: Result) -> None:
    names = {"classname": printable(result.family), "name": printable(result.case)}
    case = ElementTree.SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
    tag = _tag(run, result)
    if tag is None:
        return
    detail = ElementTree.SubElement(case, tag, type=result.status, message=printable(_message(run, result)))
    stage = f"stage: {result.stage}" if result.stage else ""
    detail.text = printable("\n".join(filter(None, (stage, result.reason, result.rerun, result.backend_output))))


def _tag(run: Run, result: Result) -> str | None:
    if result.status in (*WRONG_ANSWERS, Status.XPASS):
        return "failure"
    if result.status in BREAKS_GATE:
        return "error"
    if run.is_broken_by(result):
        return "failure"
    if result.status != Status.PASS:
        return "skipped"
    # Surefire's mark for a test that passed when it was rerun.
    return "flakyFailure" if result.flaky else None


def _message(run: Run, result: Result) -> str:
    if result.regression and result.status not in BREAKS_GATE:
        return f"regressed since the baseline: {result.regression}"
    if run.is_too_strict_for(result):
        return f"{result.status} {run.why_listed}: {result.message}"
    if result.flaky:
        return f"(flaky) {result.message}"
    return result.message
