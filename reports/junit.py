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
    counts, root = Counter(map(_tag, run.results)), ElementTree.Element("testsuites")
    totals = {"tests": len(run.results), "failures": counts["failure"], "errors": counts["error"]}
    totals |= {"skipped": counts["skipped"]}
    suite = ElementTree.SubElement(root, "testsuite", {key: str(count) for key, count in totals.items()})
    suite.attrib |= {"name": printable(run.backend), "time": f"{run.seconds:.3f}"}
    for result in run.results:
        names = {"classname": printable(result.family), "name": printable(result.case)}
        case = ElementTree.SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
        if tag := _tag(result):
            detail = ElementTree.SubElement(case, tag, type=result.status, message=printable(result.message))
            detail.text = printable("\n".join(filter(None, (result.reason, result.rerun, result.backend_output))))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"
