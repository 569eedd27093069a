"""Running many cases. Each thread drives one worker and judges its results, so backends never touch the reference."""

import shlex
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue

from cases.case import Case
from conformance.checking import check_case
from conformance.expectations import apply_expectation, expectation_for, load_expectations
from conformance.worker import Worker
from reference.bounds.profile import Profile, load_profile
from reports.results import Result, Run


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

    def rerun_command(self, case: Case) -> str:
        words = ["conformance", "run", *map(str, self.paths), "--backend", self.backend]
        words += [word for key, value in self.options.items() for word in ("--option", f"{key}={value}")]
        words += [
            word for flag in ("expect", "profile") if (f := getattr(self, flag)) for word in (f"--{flag}", str(f))
        ]
        words += [word for path in self.loaded for word in ("--load", str(path))]
        # -k takes no spaces or brackets, but the other parts of the id still select the case.
        parts = [
            part for part in case.id.replace("(", " ").replace(")", " ").split() if part not in ("and", "or", "not")
        ]
        return shlex.join(
            [*words, f"-k={' and '.join(parts)}"] if case.id[0] == "-" else [*words, "-k", " and ".join(parts)]
        )


def run_cases(cases: Sequence[Case], settings: Settings, on_result: Callable[[Result], None] = lambda _: None) -> Run:
    """Raises Error if the backend, its profile or its expectations do not load. Ctrl-C keeps the results so far."""
    start = time.monotonic()
    workers = [
        Worker(settings.backend, settings.options, settings.loaded)
        for _ in range(max(1, min(settings.jobs, len(cases))))
    ]
    try:
        for worker in workers:
            worker.launch()
        facts = workers[0].facts()
        results, interrupted = _run_on(workers, cases, settings, facts, on_result)
    finally:
        for worker in workers:
            worker.stop()
    return Run(
        facts.get("name", settings.backend), facts.get("version", ""), results, time.monotonic() - start, interrupted
    )


def _run_on(
    workers: list[Worker],
    cases: Sequence[Case],
    settings: Settings,
    facts: dict[str, str],
    on_result: Callable[[Result], None],
) -> tuple[list[Result], bool]:
    profile_file, expect_file = settings.profile or facts.get("profile"), settings.expect or facts.get("expectations")
    profile = load_profile(Path(profile_file)) if profile_file else Profile()
    expectations = load_expectations(Path(expect_file)) if expect_file else []
    idle: SimpleQueue[Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run_one(case: Case) -> Result:
        worker = idle.get()
        result = check_case(case, worker, profile, settings.timeout)
        expected = expectation_for(case.id, expectations)
        if expected and "crash" in expected.statuses:  # It may have corrupted memory, which a later case would pay for.
            worker.stop()
        idle.put(worker)
        apply_expectation(result, expected)
        if result.status not in ("pass", "unsupported"):
            result.rerun = settings.rerun_command(case)
        return result

    finished: dict[str, Result] = {}
    with ThreadPoolExecutor(len(workers)) as pool:
        try:
            for future in as_completed([pool.submit(run_one, case) for case in cases]):
                finished[future.result().case] = future.result()
                on_result(future.result())
        except KeyboardInterrupt:
            pass
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.cancel()
    return [finished[case.id] for case in cases if case.id in finished], len(finished) < len(cases)
