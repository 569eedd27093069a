"""Which of XLA's passes a failure needs."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

from cases.case import Content
from conformance.backends.flags import DISABLED_PASSES
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.workers.channel import Stage
from reports.results import Status

_DUMP = re.compile(r"module_\d+\..*\.(\d{4,})\.([^.]+)\.after_(?P<after>.+)\.before_(?P<before>.+)\.txt")


def is_cured_without(name: str, failing: Failing, judge: Judge) -> bool:
    without = replace(judge, xla_flags={DISABLED_PASSES: name})
    return without.result(Content(failing.module, [failing.inputs]), failing.is_plain).status == Status.PASS


def passes_at_work(failing: Failing, judge: Judge) -> list[str]:
    """Those that change the program, or are the last to start, by XLA's own dumps. Other backends write none."""
    with tempfile.TemporaryDirectory() as folder:
        # With ".*", XLA would leave out the passes that change nothing, and so the one that crashes.
        dumping = replace(judge, xla_flags={"xla_dump_to": folder, "xla_dump_hlo_pass_re": ".+"})
        dumping.result(Content(failing.module, [failing.inputs]), is_plain=True)
        names = []
        last_text = None
        next_pass = None
        for file in sorted(Path(folder).iterdir()):
            dump = _DUMP.fullmatch(file.name)
            if not dump:
                continue
            text = file.read_bytes()
            if last_text is not None and text != last_text:
                names.append(dump["after"])
            last_text = text
            next_pass = dump["before"]
    if next_pass and failing.result.stage == Stage.COMPILE:
        names.append(next_pass)
    return [name for name in dict.fromkeys(names) if name not in ("pipeline-start", "pipeline-end")]
