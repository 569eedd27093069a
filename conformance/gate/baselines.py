"""Loading the earlier run that a new one is compared with."""

from pathlib import Path

from reference import Error
from reports.folder import PREVIOUS, is_report_in, last_finished
from reports.runs import Run
from reports.stored import load_run


def load_baseline(path: Path | None, report_folder: Path) -> Run | None:
    """If it is in the report's own folder, the command has set it aside by now."""
    if not path:
        return None
    baseline = load_run(path)
    if baseline.why_unfinished and is_report_in(path, report_folder):
        finished = last_finished(report_folder)
        if finished is None:
            raise Error("there is no report of a finished run here to be the baseline", str(path))
        baseline = finished
    check_finished(baseline, path)
    return baseline


def check_finished(run: Run, path: Path) -> None:
    if not run.why_unfinished:
        return
    cause = f"an unfinished run cannot be compared: {run.why_unfinished}"
    if (path / PREVIOUS).is_file():
        cause += f"; the last one that finished is {path / PREVIOUS}"
    raise Error(cause, str(path))
