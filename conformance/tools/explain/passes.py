"""Which of XLA's passes a failure needs."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

from cases.case import Content
from conformance.backends.flags import DISABLED_PASSES
from conformance.tools.reproducers.judging import Failing, Judge

_DUMP = re.compile(r"module_\d+\..*\.(\d{4,})\.([^.]+)\.after_(.+)\.before_(.+)\.txt")


def is_cured_without(name: str, failing: Failing, judge: Judge) -> bool:
    without = replace(judge, xla_flags={DISABLED_PASSES: name})
    return without.result(Content(failing.module, [failing.inputs]), failing.is_plain).status == "pass"


def passes_at_work(failing: Failing, judge: Judge) -> list[str]:
    """Those that change the program, or are the last to start, by XLA's own dumps. Other backends write none."""
    with tempfile.TemporaryDirectory() as folder:
        # With ".*", XLA would leave out the passes that change nothing, and so the one that crashes.
        dumping = replace(judge, xla_flags={"xla_dump_to": folder, "xla_dump_hlo_pass_re": ".+"})
        dumping.result(Content(failing.module, [failing.inputs]), is_plain=True)
        dumps = [(found, file) for file in sorted(Path(folder).iterdir()) if (found := _DUMP.fullmatch(file.name))]
        texts = [hash(file.read_bytes()) for _, file in dumps]
    names = [
        found[3] for (found, _), before, after in zip(dumps[1:], texts, texts[1:], strict=False) if before != after
    ]
    if dumps and failing.result.stage == "compile":
        names.append(dumps[-1][0][4])
    return [name for name in dict.fromkeys(names) if name not in ("pipeline-start", "pipeline-end")]
