"""The commands that start from one failing case: explain and shrink."""

import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import reports
from cases.case import Case, Content
from cases.subjects import program_subject
from conformance.backends import load_files
from conformance.gate.progress import ended_like_ctrl_c, progress_bar
from conformance.gate.runner import started
from conformance.gate.settings import Rules, Settings
from conformance.gate.suite import Suite
from conformance.tools.explain import explaining
from conformance.tools.explain.wording import difference_of, explanation_text, failure_text, listing
from conformance.tools.reproducers.judging import Failing, Judge
from conformance.tools.reproducers.reproducer import Reproducer, size_of
from conformance.tools.reproducers.saving import save_program, save_script
from conformance.tools.shrink.shrinking import smaller_failures
from reference.base.errors import Error, counted
from reports.folder import locked
from reports.results import FAILURES, WRONG_ANSWERS, Result
from reports.text import one_line, printable

_INTERRUPTED = 130
_TELLING_CHARACTERS = 20  # Of an error message, before it names a place.


def explain(options: Namespace) -> int:
    with _examined(options) as session:
        if not session.failing:
            print(f"nothing to explain: {session.why_not}")
            return int(session.result.status in FAILURES)
        found = explaining.Explanation(session.failing, session.failing)
        status = 1
        try:
            with progress_bar("step") as bar:

                def on_step(doing: str) -> None:
                    bar.set_description_str(doing, refresh=False)
                    bar.update()

                explaining.explain(found, session.judge, options.minutes * 60, on_step)
        except KeyboardInterrupt:
            status = _INTERRUPTED
    notes = session.caveats + ["Interrupted: this is what was known by then."] * (status == _INTERRUPTED)
    text = "\n\n".join([explanation_text(found), *notes])
    print(text)
    seen = [difference_of(found.suspect)] if found.suspect else []
    result = session.failing.result if session.masked else session.result
    result = replace(result, explanation=text, differences=seen + result.differences)
    result.rerun = session.rules.settings.rerun_command(session.case.id)
    print(f"\n{session.reported(result, session.failing, options.report, status == _INTERRUPTED)}")
    return status


def shrink(options: Namespace) -> int:
    stem = options.output / "case"
    source = Path(options.subject)
    if source.is_file() and source.with_suffix("").resolve() == stem.resolve():
        raise Error("--output would replace the case that is being shrunk; name another folder", str(source))
    with _examined(options) as session:
        if not session.failing:
            raise Error(f"nothing to shrink: {session.why_not}")
        steps = [session.masked or session.failing]
        is_interrupted = False
        deadline = time.monotonic() + options.minutes * 60
        try:
            save_program(steps[0], stem)
            with progress_bar("attempt") as bar:
                for each in smaller_failures(
                    steps[0], session.judge, seconds=options.minutes * 60, on_attempt=bar.update
                ):
                    steps.append(each)
                    save_program(each, stem)
                    bar.set_postfix_str(counted(size_of(each.module), "instruction"), refresh=False)
            notes = ["The time ran out; --minutes gives it more."] * (time.monotonic() > deadline)
            notes += _confirm(steps, session.judge)
        except KeyboardInterrupt:
            notes = ["Interrupted: this is the smallest so far."]
            is_interrupted = True
    best = steps[-1]
    settings = session.rules.settings
    files = [*save_program(best, stem), save_script(best, stem, settings, session.rules.profile)]
    notes += [] if is_interrupted else _script_problems(best, stem, session)
    sizes = f"{counted(size_of(session.content.module), 'instruction')} to {size_of(best.module):,}"
    text = "\n".join(
        [
            f"Shrunk {one_line(session.case.id)} from {sizes}, besides parameters and constants.",
            *session.caveats,
            *notes,
        ]
    )
    print(f"{text}\n\n{listing(best)}\n\n{failure_text(best.result)}\n")
    print(f"Case: {printable(', '.join(map(str, files[:2])))}\nScript: {printable(str(files[2]))}")
    result = replace(best.result, explanation=text, rerun=replace(settings, paths=files[:1]).rerun_command("case"))
    print(session.reported(result, best, options.output, is_interrupted))
    return _INTERRUPTED * is_interrupted


def _confirm(steps: list[Failing], judge: Judge) -> list[str]:
    """Drops the last steps, until one fails in a fresh process: a failure may have spoilt the old one."""
    total = len(steps)
    back = 1
    while len(steps) > 1:
        judge.worker.restart()
        if judge.failing([steps[-1].reproducer], steps[-1].result, steps[-1].is_plain):
            break
        del steps[max(1, len(steps) - back) :]
        back *= 2
    return ["Smaller programs failed too, but not again in a fresh process."] * (len(steps) < total)


def _script_problems(failing: Failing, stem: Path, session: "_Session") -> list[str]:
    if not failing.script_can_judge:
        return ["No one element of the outputs is wrong, so the script prints them and cannot judge them."]
    if failing.result.status == "timeout" or _shows_fault(Path(f"{stem}.py"), failing, session.judge.timeout):
        return []
    script = save_script(failing, stem, session.rules.settings, session.rules.profile, is_standalone=False)
    if _shows_fault(script, failing, session.judge.timeout):
        return ["The script needs hlo-conformance: without it, the backend did not fail in the same way."]
    return ["The script did not show the fault when it was tried."]


def _shows_fault(script: Path, failing: Failing, timeout: float) -> bool:
    try:
        command = [sys.executable, "-P", str(script)]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=timeout + 60)
    except subprocess.TimeoutExpired:
        return False
    told = done.stdout + done.stderr
    result = failing.result
    if result.status in WRONG_ANSWERS:
        return "WRONG: " in told or f"{result.status}: " in told
    if result.status == "crash":  # IREE's compiler is a process of its own.
        return done.returncode not in (0, 1) or "crash: " in told or "CompilerToolError" in told
    return done.returncode != 0 and result.message.partition(": ")[2][:_TELLING_CHARACTERS] in told


@dataclass(frozen=True)
class _Session:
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
        text = f"The case's own status is {self.result.status}: its outputs and cuts do not show this fault."
        return [text] * bool(self.masked)

    @property
    def why_not(self) -> str:
        result = self.result
        subject = f"{one_line(self.case.id)} on {one_line(self.rules.backend)}"
        said = f"the status of {subject} is {result.status}" + f" ({one_line(result.message)})" * bool(result.message)
        if result.status not in FAILURES:
            return said
        form = "GraphDef" if self.content.graphdef_text else "StableHLO" if self.content.stablehlo_text else ""
        return f"{said}, but " + (f"only as {form}, and it is HLO that is cut" if form else "not when it is run again")

    def reported(self, result: Result, failing: Failing, folder: Path, is_interrupted: bool) -> str:
        result.case = self.case.id
        (result.op, result.type) = program_subject(failing.module)
        run = self.rules.run_of(self.suite, [result], time.monotonic() - self.start)
        with locked(folder):
            reports.write_report(replace(run, interrupted=is_interrupted, warnings=[]), folder)
        return f"Report: {printable(str(folder / 'index.html'))}"


@contextmanager
def _examined(options: Namespace) -> Iterator[_Session]:
    suite = _suite(options.subject, options.case)
    start = time.monotonic()
    load_files(options.load)
    settings = Settings(options.backend, dict(options.option), timeout=options.timeout, profile=options.profile)
    settings = replace(settings, paths=suite.paths, loaded=options.load, memory=options.memory)
    with ended_like_ctrl_c(), started(settings, 1) as (worker,):
        content = suite.selected[0].load()
        rules = Rules.of(settings, worker.facts())
        judge = Judge(worker, rules.profile, options.timeout)
        result, failing = judge.examined(content)
        if result.status == "invalid":
            raise Error(f"the case is invalid: {result.message}", options.subject)
        whole = Reproducer(content.module, content.inputs[0])
        is_undetected = result.status in ("pass", "inconclusive")
        masked = explaining.masked_fault(whole, judge) if is_undetected else None
        if masked:
            failing = Failing(whole, masked.result, is_plain=False)
        yield _Session(suite, rules, judge, content, result, failing, masked, start)


def _suite(subject: str, case: str | None) -> Suite:
    path = Path(subject)
    is_file = path.exists() or bool(case) or path.suffix.lower() in (".hlo", ".mlir", ".mlirbc", ".pbtxt", ".pb")
    suite = Suite.of([path], ids=[case] if case else []) if is_file else Suite.of(ids=[subject])
    if len(suite.selected) > 1:
        example = suite.selected[0].id
        raise Error(f"the folder holds {len(suite.selected):,} cases; name one, as in --case {example}", subject)
    return suite
