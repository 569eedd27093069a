"""From a program that fails to the smallest that fails in the same way, on one call or on two."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cases.building.demands import demands_of
from cases.case import Content
from cases.contexts.transforms.stage import is_plain, varied
from conformance.tools.fuzz.incidentals import WITHOUT_INCIDENTALS
from conformance.tools.fuzz.retyping import in_usual_types, usual_type
from conformance.tools.fuzz.signatures import is_about_places, signature_of
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.shrink.details import with_inputs_for
from conformance.tools.shrink.shrinking import smaller_failures
from conformance.workers.channel import Stage
from reference import Error, Module
from reference.devices.grid import grid_of
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape, leaves
from reports.results import FAILURES, WRONG_ANSWERS, Result, Status

# For shrinking one failure. A crash costs a new worker, and a timeout its whole wait.
_ATTEMPTS = {Status.FAIL: 400, Status.DIVERGED: 400, Status.ERROR: 250, Status.CRASH: 60, Status.TIMEOUT: 12}
_SECONDS_TO_SHRINK_AGAIN = 30


class _SecondCallJudge(Judge):
    """It first calls each program on other arguments."""

    def result(self, content: Content, is_plain: bool = False) -> Result:
        runs = [_other_arguments(content.module, content.inputs[0]), *content.inputs]
        result = super().result(replace(content, inputs=runs), is_plain)
        return replace(result, differences=[replace(each, run=max(each.run - 1, 0)) for each in result.differences])

    def failing(self, reproducers: Sequence[Reproducer], like: Result, is_plain: bool = True) -> Failing | None:
        found = super().failing(reproducers, like, is_plain)
        return found and replace(found, earlier=_other_arguments(found.module, found.inputs))


def _other_arguments(module: Module, arguments: Sequence[Array]) -> list[Array]:
    return [varied(array, demand, 1) for array, demand in zip(arguments, demands_of(module), strict=True)]


class Reducer:
    def __init__(self, judge: Judge, on_attempt: Callable[[], None]) -> None:
        self.judge = judge
        self._twice = _SecondCallJudge(judge.worker, judge.profile, judge.timeout, support=judge.support)
        self._on_attempt = on_attempt

    def examined(self, content: Content) -> tuple[Result, Failing | None]:
        """With the run that fails, if the program does. It is marked flaky if it does not fail again."""
        result, failing, _ = self.judge.examined(content)
        if result.status not in FAILURES:
            return result, None
        has_run_again = len(content.inputs) > 1 and result.stage != Stage.COMPILE
        may_be_later_call = has_run_again or result.status in WRONG_ANSWERS  # Probes are later calls too.
        if failing and (not may_be_later_call or self._again(failing)):
            return result, failing
        whole = failing or Failing(Reproducer(content.module, content.inputs[-1]), result)
        second = self._twice.failing([whole.reproducer], whole.result, whole.is_plain) if is_plain(content) else None
        return result, second or failing or flaky(whole)

    def smaller(self, first: Failing, seconds: float) -> Iterator[Failing]:
        best = first
        attempts = _ATTEMPTS[first.result.status]
        for best in smaller_failures(first, self._judge_of(first), attempts, seconds, self._on_attempt):
            yield best
        for plainer in _without_constants, _without_unusual_types:
            reproducer = plainer(best.reproducer)
            found = reproducer and self._again(replace(best, reproducer=reproducer))
            if found:
                best = found
                yield best

    def without_incidentals(self, shrunk: Failing) -> Failing:
        """Each step is kept only if the program still fails in the same way."""
        best = shrunk
        for plainer in WITHOUT_INCIDENTALS:
            with contextlib.suppress(Error):
                reproducer = plainer(best.reproducer)
                best = (reproducer and self._again(replace(best, reproducer=reproducer))) or best
        if best is shrunk or signature_of(best).is_least:
            return best
        return [best, *self.smaller(best, _SECONDS_TO_SHRINK_AGAIN)][-1]

    def confirmed(self, failing: Failing) -> Failing | None:
        """In a fresh worker, since an earlier program may have spoilt this one."""
        self.judge.worker.restart()
        return self._again(failing)

    def _judge_of(self, failing: Failing) -> Judge:
        return self._twice if failing.earlier else self.judge

    def _again(self, failing: Failing) -> Failing | None:
        return self._judge_of(failing).failing([failing.reproducer], failing.result, failing.is_plain)


def _without_constants(reproducer: Reproducer) -> Reproducer | None:
    """Shrinking leaves scalar constants, but a signature must say whether the fault needs any."""
    module = reproducer.module
    constants = [each for each in module.entry.live if each.is_constant and isinstance(each.shape, ArrayShape)]
    if not constants or grid_of(module).size > 1:
        return None
    return with_inputs_for(reproducer, constants)


def _without_unusual_types(reproducer: Reproducer) -> Reproducer | None:
    elements = {leaf.type for each in reproducer.module.instructions() for leaf in leaves(each.shape)}
    if not is_about_places(reproducer.module) or all(each is usual_type(each) for each in elements):
        return None
    try:
        return in_usual_types(reproducer)
    except Error:
        return None


def flaky(failing: Failing) -> Failing:
    return replace(failing, result=replace(failing.result, flaky=True))
