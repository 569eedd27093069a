"""How much of a run may go to making sure of its failures. Where most cases fail, that could be nearly all of it."""

import time

from reports.results import WRONG_ANSWERS, Result, Status

# A backend may take seconds to start, or to load its compiler on first use.
_RESTART_SECONDS = 2.0
_RESTART_SHARE = 0.1
_FREE_RERUNS = 16
_RERUN_SHARE = 0.15
# These hold once a result has depended on the worker or on chance.
_WARY_RESTART_SECONDS = 30.0
_WARY_RESTART_SHARE = 0.25


class Ration:
    def __init__(self, reruns_all: bool) -> None:
        self.is_wary = False
        self._reruns_all = reruns_all
        self._start = time.monotonic()
        self._restarting = 0.0
        self._rerunning = 0.0
        self._reruns = 0

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._start

    @property
    def allows_restart(self) -> bool:
        if self.is_wary:
            return self._restarting <= _WARY_RESTART_SECONDS + _WARY_RESTART_SHARE * self._elapsed
        return self._restarting <= _RESTART_SECONDS + _RESTART_SHARE * self._elapsed

    @property
    def allows_rerun(self) -> bool:
        if self.is_wary or self._reruns_all or self._reruns < _FREE_RERUNS:
            return True
        return self._rerunning <= _RERUN_SHARE * self._elapsed

    def allows_canary_after(self, result: Result) -> bool:
        """A wrong answer seldom spoils a worker, but an error often does."""
        return result.status not in WRONG_ANSWERS or self.allows_rerun

    def spend_on_restart(self, seconds: float) -> None:
        self._restarting += seconds

    def spend_on_canary(self, result: Result) -> None:
        self._rerunning += result.seconds
        self.is_wary |= result.status != Status.PASS

    def spend_on_rerun(self, result: Result) -> None:
        self._reruns += 1
        self._rerunning += result.seconds
        self.is_wary |= result.behaviour == Status.PASS
