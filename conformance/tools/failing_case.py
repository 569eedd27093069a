"""The one case that `explain` or `shrink` starts from: running it, and reporting what was found."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import reports
from cases.case import Case, Content
from cases.subjects import program_subject
from conformance.backends import load_files
from conformance.gate.progress import ended_like_ctrl_c
from conformance.gate.rules import Rules
from conformance.gate.runner import started
from conformance.gate.settings import Settings
from conformance.gate.suite import Suite
from conformance.tools.explain import explaining
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.reproducer import Reproducer
from reference import Error
from reports.folder import locked
from reports.results import FAILURES, Result, Status
from reports.text import one_line, printable

_PROGRAM_SUFFIXES = (".hlo", ".mlir", ".mlirbc", ".pbtxt", ".pb")


@dataclass(frozen=True)
class ExaminedCase:
    suite: Suite
    rules: Rules
    judge: Judge
    content: Content
    result: Result
    failing: Failing | None
    masked: Failing | None  # Set if the case does not fail, but an instruction in it does.
    start: float

    @property
    def case(self) -> Case:
        return self.suite.selected[0]

    @property
    def caveats(self) -> list[str]:
        if not self.masked:
            return []
        return [f"The case's own status is {self.result.status}: its outputs and cuts do not show this fault."]

    @property
    def why_not(self) -> str:
        result = self.result
        subject = f"{one_line(self.case.id)} on {one_line(self.rules.backend)}"
        said = f"the status of {subject} is {result.status}"
        if result.message:
            said += f" ({one_line(result.message)})"
        if result.status not in FAILURES:
            return said
        if self.content.graphdef_text:
            return f"{said}, but only as GraphDef, and it is HLO that is cut"
        if self.content.stablehlo_text:
            return f"{said}, but only in its own text, and not as that is printed anew"
        return f"{said}, but not when it is run again"

    def reported(self, result: Result, failing: Failing, folder: Path, is_interrupted: bool) -> str:
        op, type_name = program_subject(failing.module)
        result = replace(result, case=self.case.id, op=op, type=type_name)
        run = self.rules.run_of(self.suite, [result], time.monotonic() - self.start)
        with locked(folder):
            reports.write_report(replace(run, interrupted=is_interrupted, warnings=[]), folder)
        return f"Report: {printable(str(folder / 'index.html'))}"


@contextmanager
def examined_case(subject: str, case: str | None, settings: Settings) -> Iterator[ExaminedCase]:
    """`subject` is a case's id or file; or, with `case`, a folder. The worker lives as long as the context."""
    suite = _suite_of_one(subject, case)
    start = time.monotonic()
    load_files(settings.loaded)
    settings = replace(settings, paths=suite.paths)
    with ended_like_ctrl_c(), started(settings, 1) as (worker,):
        content = suite.selected[0].load()
        rules = Rules.of(settings, worker.facts())
        judge = Judge(worker, rules.profile, settings.timeout)
        result, failing, sent = judge.examined(content)
        if result.status == Status.INVALID:
            raise Error(f"the case is invalid: {result.message}", subject)
        whole = Reproducer(sent, content.inputs[0])
        is_undetected = result.status in (Status.PASS, Status.INCONCLUSIVE)
        masked = explaining.masked_fault(whole, judge) if is_undetected else None
        if masked:
            failing = Failing(whole, masked.result, is_plain=False)
        yield ExaminedCase(suite, rules, judge, content, result, failing, masked, start)


def _suite_of_one(subject: str, case: str | None) -> Suite:
    path = Path(subject)
    is_file = path.exists() or bool(case) or path.suffix.lower() in _PROGRAM_SUFFIXES
    suite = Suite.of([path], ids=[case] if case else []) if is_file else Suite.of(ids=[subject])
    if len(suite.selected) > 1:
        example = suite.selected[0].id
        raise Error(f"the folder holds {len(suite.selected):,} cases; name one, as in --case {example}", subject)
    return suite
