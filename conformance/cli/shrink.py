"""`conformance shrink`: the smallest program that fails as a case does."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from conformance.cli import flags
from conformance.cli.conventions import INTERRUPTED
from conformance.tools.explain.wording import failure_text, listing
from conformance.tools.failing_case import examined_case
from conformance.tools.reproducers.reproducer import size_of
from conformance.tools.reproducers.saving import save_program, save_script, try_script
from conformance.tools.shrink.session import shrink_and_save
from reference import Error
from reference.base.errors import counted
from reports.text import one_line, printable


def add_flags(parser: ArgumentParser) -> None:
    flags.add_one_case(parser)
    flags.add_backend(parser)
    flags.add_profile(parser)
    flags.add_load(parser)
    flags.add_memory(parser)
    parser.add_argument(
        "--output", type=Path, required=True, metavar="DIR", help="where case.hlo, case.npz, case.py and the report go"
    )


def execute(options: Namespace) -> int:
    stem = options.output / "case"
    source = Path(options.subject)
    if source.is_file() and source.with_suffix("").resolve() == stem.resolve():
        raise Error("--output would replace the case that is being shrunk; name another folder", str(source))
    with examined_case(options.subject, options.case, flags.one_worker_settings(options)) as examined:
        if not examined.failing:
            raise Error(f"nothing to shrink: {examined.why_not}")
        shrunk = shrink_and_save(examined.masked or examined.failing, examined.judge, options.minutes * 60, stem)
    best = shrunk.smallest
    settings = examined.rules.settings
    profile = examined.rules.profile
    program, inputs = save_program(best, stem)
    script = save_script(best, stem, settings, profile)
    notes = [*examined.caveats, *shrunk.notes]
    if not shrunk.is_interrupted:
        notes += try_script(best, stem, settings, profile)
    sizes = f"{counted(size_of(examined.content.module), 'instruction')} to {size_of(best.module):,}"
    heading = f"Shrunk {one_line(examined.case.id)} from {sizes}, besides parameters and constants."
    text = "\n".join([heading, *notes])
    print(f"{text}\n\n{listing(best)}\n\n{failure_text(best.result)}\n")
    print(printable(f"Case: {program}, {inputs}\nScript: {script}"))
    rerun = replace(settings, paths=[program]).rerun_command("case")
    result = replace(best.result, explanation=text, rerun=rerun)
    print(examined.reported(result, best, options.output, shrunk.is_interrupted))
    return INTERRUPTED if shrunk.is_interrupted else 0
