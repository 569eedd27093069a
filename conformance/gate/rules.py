"""The rules by which a run's results are judged: its profile and expectations, from the flags or the backend."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from conformance.gate.blanks import with_blanks
from conformance.gate.expectations import Expectations, with_expectation
from conformance.gate.looseness import profile_warnings
from conformance.gate.settings import Settings
from conformance.gate.suite import Suite, digest, file_digest, suite_version
from conformance.gate.support_file import load_support
from conformance.protocol import Facts
from reference.base.files import read_text
from reference.bounds.policy.profile import Profile, load_profile
from reference.bounds.policy.shipped import is_shipped, profile_file
from reports.declared import Support
from reports.results import Result
from reports.runs import Run, Setup


@dataclass(frozen=True)
class Rules:
    """The settings, completed by what the backend declares."""

    settings: Settings
    backend: str
    version: str
    profile: Profile
    profile_file: Path | None
    expectations: Expectations
    # Taken at the start, since the files may be edited while the cases run.
    setup: Setup = field(default_factory=Setup)
    support: Support | None = None
    support_file: Path | None = None
    profile_text: str = ""
    date: str = field(default_factory=lambda: datetime.now(UTC).date().isoformat())

    @classmethod
    def of(cls, settings: Settings, facts: Facts) -> "Rules":
        named = settings.profile or facts.profile
        profile = profile_file(named) if named else None
        expect = settings.expect or facts.expectations
        support_file = settings.support or facts.support
        version = facts.version
        setup = Setup(
            options=settings.options,
            profile=file_digest(profile) if profile else "",
            expectations=file_digest(expect) if expect else "",
            backend_code=facts.code,
            loaded=digest(map(file_digest, settings.loaded)) if settings.loaded else "",
            allow_flaky=settings.allow_flaky,
            strict=settings.strict,
            support=file_digest(support_file) if support_file else "",
        )
        return cls(
            settings,
            settings.backend if facts.name is None else facts.name,
            version,
            load_profile(profile) if profile else Profile(),
            profile,
            Expectations.of(expect, version),
            setup,
            load_support(support_file) if support_file else None,
            support_file,
            read_text(profile) if profile else "",
        )

    def with_expectations(self, path: Path) -> "Rules":
        return replace(
            self,
            settings=replace(self.settings, expect=path),
            expectations=Expectations.of(path, self.version),
            setup=replace(self.setup, expectations=file_digest(path)),
        )

    @property
    def profile_name(self) -> str:
        if self.profile_file and is_shipped(self.profile_file):
            return f"the shipped {self.profile_file.stem}"
        return _file_name(self.profile_file, is_given=bool(self.settings.profile))

    @property
    def expectations_name(self) -> str:
        return _file_name(self.expectations.path, is_given=bool(self.settings.expect))

    def apply(self, result: Result) -> Result:
        expected = self.expectations.entry_for(result)
        if expected and self._expects_under_another_profile:
            expected = replace(expected, strict=False)
        return with_expectation(result, expected, self.settings.allow_flaky)

    @property
    def _expects_under_another_profile(self) -> bool:
        """A backend's own expectations list its faults under its own profile. A shipped one may admit some of them."""
        is_replaced = self.settings.profile and self.profile_file and is_shipped(self.profile_file)
        return bool(is_replaced) and not self.settings.expect

    def run_of(self, suite: Suite, results: Sequence[Result], seconds: float = 0.0, resumed: int = 0) -> Run:
        """With the results in the suite's order."""
        by_case = {result.case: result for result in results}
        ordered = [by_case[case.id] for case in suite.cases if case.id in by_case]
        is_partial = len(ordered) < len(suite.cases)
        warnings = profile_warnings(self.profile, self.profile_file)
        if not is_partial:
            # A backend's own file speaks of the built-in cases.
            is_about_these = self.settings.expect or not suite.paths
            known = suite.known if is_about_these else []
            warnings += self.expectations.warnings(with_blanks(known, results))
        scope = replace(
            suite.scope,
            profile=self.profile_name,
            expectations=self.expectations_name,
            resumed=resumed,
            support=_file_name(self.support_file, is_given=bool(self.settings.support)),
        )
        return Run(
            backend=self.backend,
            backend_version=self.version,
            results=ordered,
            seconds=seconds,
            interrupted=is_partial,
            setup=replace(self.setup, suite_version=suite_version(), selection=suite.fingerprint),
            shard=suite.shard,
            shards=suite.shards,
            warnings=warnings,
            scope=scope,
            support=self.support,
            profile_text=self.profile_text,
            date=self.date,
        )


def _file_name(file: Path | None, is_given: bool) -> str:
    if file is None:
        return ""
    return file.name if is_given else f"the backend's own {file.name}"
