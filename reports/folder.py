"""A report's folder over time: one command writes there at once, and an earlier verdict goes as it starts."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reference import Error
from reference.base.files import read_text
from reports import VIEWS, write_report, writing_report
from reports.runs import Run
from reports.stored import JOURNAL, RESULTS, load_run, parsed_json

# The last run that finished in the folder before the present one. --resume and --baseline may still need it.
PREVIOUS = "previous.json"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees the lock when the process ends, however it ends."""
    with writing_report(folder):
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        _lock(descriptor, folder)
        yield
    finally:
        os.close(descriptor)


def _lock(descriptor: int, folder: Path) -> None:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Error("another run is writing its report here; wait for it, or use another folder", str(folder)) from None
    except OSError:
        pass  # Some network file systems have no locks, and a report must still be possible there.


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """From here until a new report is written, the folder says that the gate does not hold."""
    with locked(folder):
        withdraw(folder)
        try:
            yield
        except Error as error:
            with suppress(Error):  # The first error is the one to show.
                withdraw(folder, str(error))
            raise


def withdraw(folder: Path, cause: str = "") -> None:
    """Put a red report in the place of the folder's. An unfinished one is red already, and stays for --resume."""
    header = _header(folder / RESULTS)
    is_stand_in = header.get("has_started") is False
    if header.get("interrupted") is True and not is_stand_in:
        return
    with writing_report(folder):
        if (folder / RESULTS).is_file() and not is_stand_in:
            (folder / RESULTS).replace(folder / PREVIOUS)
        for name in (*VIEWS, JOURNAL):
            (folder / name).unlink(missing_ok=True)
    warnings = [cause] if cause else []
    write_report(Run("no backend", "", [], interrupted=True, warnings=warnings, has_started=False), folder)


def withdraw_if_present(folder: Path, cause: str) -> None:
    """For a command line that cannot be read. It makes no folder, and leaves a live run alone."""
    if os.path.isfile(folder / RESULTS):
        with suppress(Error), locked(folder):
            withdraw(folder, cause)


def remove_stand_in(folder: Path) -> None:
    """For a folder whose reports turn out to belong in its subfolders."""
    with writing_report(folder):
        for name in (RESULTS, JOURNAL, *VIEWS):
            (folder / name).unlink(missing_ok=True)


def last_started(folder: Path) -> Run | None:
    """What --resume goes on from."""
    run = load_run(folder)
    if run.has_started:
        return run
    return last_finished(folder)


def last_finished(folder: Path) -> Run | None:
    """In a claimed folder."""
    file = folder / PREVIOUS
    return load_run(file) if file.is_file() else None


def is_report_in(path: Path, folder: Path) -> bool:
    """Whether a path that names a report, by its folder or its file, names this folder's."""
    return os.path.realpath(path) in (os.path.realpath(folder), os.path.realpath(folder / RESULTS))


def _header(file: Path) -> dict[str, object]:
    """Empty if the file is absent or damaged."""
    try:
        content = parsed_json(read_text(file), file)
    except Error:
        return {}
    return content if isinstance(content, dict) else {}
