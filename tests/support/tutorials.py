"""Following a tutorial as its reader would.

A fenced block after `<!-- file: NAME -->` is saved as that file. An `sh` block is run, and must exit with 0, or as an
`<!-- exit: N -->` before it says. A `text` block has lines that the last command printed; `...` is any text.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.shorthand import ROOT

_BLOCK = re.compile(r"(?:<!-- (file|exit): (\S+) -->\n+)?```(\w+)\n(.*?)```", re.DOTALL)


def follow(page, folder, own_files=None):
    """`own_files` replace those of the page, and then only exit statuses are held to it."""
    output = ""
    for key, value, language, text in _BLOCK.findall((ROOT / page).read_text(encoding="utf-8")):
        if key == "file":
            Path(folder, value).write_text((own_files or {}).get(value, text), encoding="utf-8")
        elif language == "sh":
            output = _run(text, folder, int(value or 0))
        elif language == "text" and not own_files:
            for line in filter(str.strip, text.splitlines()):
                assert re.search(_pattern(line), " ".join(output.split())), f"{line!r} is not in:\n{output}"
    assert output, "the page has no command that prints anything"


def _run(commands, folder, status):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-e", "-c", commands],
        cwd=folder,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, f"{commands}exited with {done.returncode}:\n{done.stdout}"
    return done.stdout


def _pattern(line):
    return ".*".join(re.escape(" ".join(part.split())) for part in line.split("..."))
