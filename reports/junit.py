"""Results as JUnit XML, for CI systems."""

from collections import Counter
from xml.etree import ElementTree

from reports.results import BREAKS_GATE, Result, Run
from reports.text import printable


def _tag(result: Result) -> str | None:
    if result.status in BREAKS_GATE:
        return "failure" if result.status in ("fail", "xpass") else "error"
    return None if result.status == "pass" else "skipped"


def render_junit(run: Run) -> str:
    results = run.results
    if not run.gate_holds and not run.breaking:  # A reader of this file alone must see red too.
        results = [*results, Result("gate/holds", "error", run.gate_problem)]
    counts, root = Counter(map(_tag, results)), ElementTree.Element("testsuites")
    totals = {"tests": len(results), "failures": counts["failure"], "errors": counts["error"]}
    totals |= {"skipped": counts["skipped"]}
    suite = ElementTree.SubElement(root, "testsuite", {key: str(count) for key, count in totals.items()})
    suite.attrib |= {"name": printable(run.backend), "time": f"{run.seconds:.3f}"}
    for result in results:
        names = {"classname": printable(result.family), "name": printable(result.case)}
        case = ElementTree.SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
        # flakyFailure is Surefire's mark for a test that passed when it was rerun.
        if tag := _tag(result) or ("flakyFailure" if result.flaky else None):
            message = printable("(flaky) " * result.flaky + result.message)
            detail = ElementTree.SubElement(case, tag, type=result.status, message=message)
            facts = result.stage and f"stage: {result.stage}", result.reason, result.rerun, result.backend_output
            detail.text = printable("\n".join(filter(None, facts)))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"
