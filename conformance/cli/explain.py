"""`conformance explain`: the first instruction of a case that a backend gets wrong."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from conformance.cli import flags
from conformance.cli.conventions import INTERRUPTED
from conformance.gate.progress import progress_bar
from conformance.tools.explain import explaining
from conformance.tools.explain.explaining import Explanation
from conformance.tools.explain.wording import difference_of, explanation_text
from conformance.tools.failing_case import examined_case
from conformance.tools.reproducers.failures import Judge
from reports.results import FAILURES


def add_flags(parser: ArgumentParser) -> None:
    flags.add_one_case(parser)
    flags.add_backend(parser)
    flags.add_profile(parser)
    flags.add_load(parser)
    flags.add_memory(parser)
    flags.add_report(parser, "conformance-explanation")


def execute(options: Namespace) -> int:
    with examined_case(options.subject, options.case, flags.one_worker_settings(options)) as examined:
        if not examined.failing:
            print(f"nothing to explain: {examined.why_not}")
            return 1 if examined.result.status in FAILURES else 0
        found = Explanation(examined.failing, examined.failing)
        is_interrupted = False
        try:
            _explain_with_progress(found, examined.judge, options.minutes * 60)
        except KeyboardInterrupt:
            is_interrupted = True
    paragraphs = [explanation_text(found), *examined.caveats]
    if is_interrupted:
        paragraphs.append("Interrupted: this is what was known by then.")
    text = "\n\n".join(paragraphs)
    print(text)
    seen = [difference_of(found.suspect)] if found.suspect else []
    result = examined.failing.result if examined.masked else examined.result
    rerun = examined.rules.settings.rerun_command(examined.case.id)
    result = replace(result, explanation=text, differences=seen + result.differences, rerun=rerun)
    print(f"\n{examined.reported(result, examined.failing, options.report, is_interrupted)}")
    return INTERRUPTED if is_interrupted else 1


def _explain_with_progress(found: Explanation, judge: Judge, seconds: float) -> None:
    with progress_bar("step") as bar:

        def on_step(doing: str) -> None:
            bar.set_description_str(doing, refresh=False)
            bar.update()

        explaining.explain(found, judge, seconds, on_step)
