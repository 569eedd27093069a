"""What a run is asked to do: the backend, its limits, and the files that the user named."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conformance.workers.worker import Worker
from reference.base import limits

_GIB = 2**30
_LEAST_DEFAULT_MEMORY = 2 * _GIB


@dataclass(frozen=True)
class Settings:
    backend: str
    options: dict[str, str] = field(default_factory=dict)
    jobs: int = 1
    timeout: float = 60.0
    # Each replaces the backend's own.
    expect: Path | None = None
    profile: Path | None = None
    paths: Sequence[Path] = ()
    loaded: Sequence[Path] = ()
    memory: float | None = None  # For each worker, in GiB.
    allow_flaky: bool = False
    strict: bool = False
    is_updating: bool = False  # Whether the run writes expectations.
    support: Path | None = None  # It too replaces the backend's own.

    def worker(self) -> Worker:
        share = max(limits.MEMORY.value / self.jobs, _LEAST_DEFAULT_MEMORY)
        return Worker(self.backend, self.options, self.loaded, self.memory * _GIB if self.memory else share)

    def rerun_command(self, case: str) -> str:
        words = ["conformance", "run", *map(str, self.paths), "--backend", self.backend]
        for key, text in self.options.items():
            words += ["--option", f"{key}={text}"]
        for flag in ("support", "expect", "profile", "memory", "timeout"):
            value = getattr(self, flag)
            if value != getattr(Settings, flag):
                words += [f"--{flag}", str(value)]
        for path in self.loaded:
            words += ["--load", str(path)]
        if self.strict:
            words.append("--strict")
        words += [f"--case={case}"] if case.startswith("-") else ["--case", case]
        return shlex.join(words)
