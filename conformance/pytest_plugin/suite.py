"""The suite as a parametrized test, for a team's own pytest run."""

import atexit
import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import pytest

from cases.case import Case
from conformance.backends import load_files
from conformance.gate.budget import within_budget
from conformance.gate.rules import Rules
from conformance.gate.settings import Settings
from conformance.gate.suite import Suite
from conformance.gate.support_file import load_support
from conformance.gate.worker_loop import WorkerLoop
from conformance.protocol import Capabilities
from conformance.pytest_plugin import IS_SUITE, RECORD
from reference import Error
from reports.results import BREAKS_GATE, Result, Status
from reports.runs import Run
from reports.stored import as_json
from reports.text import printable

PathLike = str | os.PathLike[str]


def make_tests(
    backend: str | type,
    *paths: PathLike,
    k: str = "",
    tier: str = "full",
    options: Mapping[str, str] | None = None,
    expect: PathLike | None = None,
    profile: PathLike | None = None,
    load: Sequence[PathLike] = (),
    timeout: float = Settings.timeout,
    memory: float | None = None,
    allow_flaky: bool = False,
    strict: bool = False,
    support: PathLike | None = None,
    budget: int | None = None,
) -> Callable[..., None]:
    """A test with a parameter for each case; assign it to a name that starts with `test_`.

    The arguments are those of `conformance run`. `backend` may also be a class at the top level of its file.
    Cases are chosen before the backend is loaded, so `budget` heeds only the `support` that is given here.
    """
    __tracebackhide__ = True
    folders = [Path(path).absolute() for path in paths]
    try:
        suite = Suite.of(folders, k, tier)
        if not suite.cases:
            raise Error(f"k='{k}' selects no case; `conformance list` shows their ids")
        if budget is not None:
            suite = within_budget(suite, budget, load_support(Path(support)) if support else None, Capabilities())
    except Error as error:
        raise pytest.Collector.CollectError(printable(str(error))) from None
    settings = Settings(
        backend if isinstance(backend, str) else f"{inspect.getfile(backend)}:{backend.__qualname__}",
        {key: str(value) for key, value in (options or {}).items()},
        timeout=timeout,
        expect=Path(expect).absolute() if expect else None,
        profile=_profile(profile) if profile else None,
        paths=folders,
        loaded=[Path(path).absolute() for path in load],
        memory=memory,
        allow_flaky=allow_flaky,
        strict=strict,
        support=Path(support).absolute() if support else None,
    )
    session = _Session(settings, suite)

    @pytest.mark.parametrize("case", suite.cases, ids=[case.id for case in suite.cases])
    def test(case: Case, request: pytest.FixtureRequest) -> None:
        if isinstance(session.started, Error):
            pytest.fail(printable(str(session.started)), pytrace=False)
        loop, header = session.started
        session.look_ahead(loop, case, request)
        (result,) = loop.results([case])
        request.node.stash[RECORD] = {"run": as_json(header), "result": as_json(result)}
        _conclude(result, header)

    setattr(test, IS_SUITE, True)
    return test


class _Session:
    """One backend's worker in this process. Under xdist each process has its own."""

    def __init__(self, settings: Settings, suite: Suite) -> None:
        self._settings = settings
        self._suite = suite
        self._prepared: set[str] = set()

    @cached_property
    def started(self) -> tuple[WorkerLoop, Run] | Error:
        """The loop and the run's header; or why there is none, so that a broken backend is started just once."""
        worker = replace(self._settings, jobs=int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))).worker()
        atexit.register(worker.stop)
        try:
            load_files(self._settings.loaded)
            rules = Rules.of(self._settings, worker.facts())
        except Error as error:
            return error
        return WorkerLoop(worker, rules), rules.run_of(self._suite, [])

    def look_ahead(self, loop: WorkerLoop, case: Case, request: pytest.FixtureRequest) -> None:
        """For a backend that packs programs. xdist hands out neighbours together, so the guess is mostly right."""
        if loop.batch > 1 and case.id not in self._prepared:
            position = request.session.items.index(request.node)
            coming = []
            for item in request.session.items[position : position + loop.batch]:
                if isinstance(item, pytest.Function) and item.function is request.function:
                    given = item.callspec.params["case"]
                    assert isinstance(given, Case)
                    coming.append(given)
            self._prepared = {each.id for each in coming}
            loop.prepare(coming)


def _conclude(result: Result, run: Run) -> None:
    if run.is_too_strict_for(result):
        pytest.fail(printable(f"{result.status}, and no expectation lists it: {result.message}"), pytrace=False)
    if result.status in BREAKS_GATE:
        heading = str(result.status)
        if result.flaky:
            heading += " (flaky)"
        if result.stage:
            heading += f" in {result.stage}"
        reason = "" if result.status == Status.XPASS else result.reason  # The message of an xpass has it already.
        parts = f"{heading}: {result.message}", reason, result.backend_output, f"To run it again: {result.rerun}"
        pytest.fail(printable("\n".join(filter(None, parts))), pytrace=False)
    if result.status == Status.XFAIL:
        pytest.xfail(printable(result.reason))
    if result.status != Status.PASS:
        pytest.skip(printable(f"{result.status}: {result.message}"))


def _profile(given: PathLike) -> Path:
    """A test may run in another folder. A shipped profile's name means the same in any."""
    path = Path(given)
    return path.absolute() if path.is_file() or path.suffix else path
