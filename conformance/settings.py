"""What a run is asked to do, and the rules by which its results are judged."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from conformance.checking import with_blanks
from conformance.expectations import Expectations, apply_expectation
from conformance.suite import Suite, file_digest, suite_version
from conformance.worker import Worker
from reference import limits
from reference.bounds.profile import Profile, load_profile
from reports.results import Result, Run, Setup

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

    def worker(self) -> Worker:
        share = max(limits.MEMORY.value / self.jobs, _LEAST_DEFAULT_MEMORY)
        return Worker(self.backend, self.options, self.loaded, self.memory * _GIB if self.memory else share)

    def rerun_command(self, case: str) -> str:
        words = ["conformance", "run", *map(str, self.paths), "--backend", self.backend]
        words += [word for key, value in self.options.items() for word in ("--option", f"{key}={value}")]
        for flag in ("expect", "profile", "memory", "timeout"):
            if (value := getattr(self, flag)) != getattr(Settings, flag):
                words += [f"--{flag}", str(value)]
        words += [word for path in self.loaded for word in ("--load", str(path))]
        return shlex.join([*words, f"--case={case}"] if case.startswith("-") else [*words, "--case", case])


@dataclass(frozen=True)
class Rules:
    """The settings, completed by what the backend declares."""

    settings: Settings
    backend: str
    version: str
    profile: Profile
    profile_file: Path | None
    expectations: Expectations

    @classmethod
    def of(cls, settings: Settings, facts: dict[str, str]) -> "Rules":
        profile, expect = (
            given or (Path(facts[key]) if facts.get(key) else None)
            for given, key in ((settings.profile, "profile"), (settings.expect, "expectations"))
        )
        version = facts.get("version", "")
        return cls(
            settings,
            facts.get("name", settings.backend),
            version,
            load_profile(profile) if profile else Profile(),
            profile,
            Expectations.of(expect, version),
        )

    def with_expectations(self, path: Path) -> "Rules":
        expectations = Expectations.of(path, self.version)
        return replace(self, settings=replace(self.settings, expect=path), expectations=expectations)

    def apply(self, result: Result) -> Result:
        apply_expectation(result, self.expectations.entry_for(result), self.settings.allow_flaky)
        return result

    def run_of(self, suite: Suite, results: Sequence[Result], seconds: float = 0.0) -> Run:
        """With the results in the suite's order."""
        by_case = {result.case: result for result in results}
        ordered = [by_case[case.id] for case in suite.cases if case.id in by_case]
        files = (file_digest(file) if file else "" for file in (self.profile_file, self.expectations.path))
        setup = Setup(suite_version(), suite.fingerprint, self.settings.options, *files)
        # A backend's own file speaks of the built-in cases.
        is_about_these = self.settings.expect or not suite.paths
        known = suite.known if is_about_these else []
        is_partial = len(ordered) < len(suite.cases)
        warnings = [] if is_partial else self.expectations.warnings(with_blanks(known, results))
        return Run(self.backend, self.version, ordered, seconds, is_partial, setup, suite.shard, suite.shards, warnings)
