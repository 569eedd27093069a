"""Trials: small programs that find out how a backend computes, for `conformance doctor`."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

import cases
from cases.case import Case, Content
from cases.subjects import built_in_subject
from conformance.gate.checking import check_case
from conformance.gate.drivers import run_on, source_of
from conformance.workers.channel import Ending
from conformance.workers.worker import Worker
from reference import parse_hlo
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, Array, ElementType
from reference.ir.op import OpClass
from reference.ir.shapes import leaves
from reference.ops import OPS
from reports.results import Result, Status

_COMMON_FLOATS = ("bf16", "f16", "f32", "f64")
_ESTIMATED = ("divide", "sqrt")  # IEEE 754 rounds these correctly, but accelerators often do not.
MOST_DRAFTED_ULPS = 64


@dataclass(frozen=True)
class NoAnswer:
    """The backend declined a trial, or broke on it. That says nothing of what the trial asks."""

    why: str


@dataclass(frozen=True)
class Accuracy:
    result: Result
    needed: float | None  # The least power of two under which it passes. None if it is too far off to be a tolerance.

    @property
    def measured(self) -> float:
        return self.result.error_ulps or 0


@dataclass(frozen=True)
class Diagnosis:
    worker: Worker
    timeout: float

    def types(self) -> list[Result]:
        """Whether the backend can add in each type."""
        return [result for _, result in self._checked([_sum_case(element) for element in ARRAY_TYPES])]

    def flushing(self, element: ElementType) -> list[str] | NoAnswer:
        """Of "operands" and "results", those whose subnormals become zero."""
        least = element.smallest_normal
        shape = f"{element}[2]"
        results = self._values(f"ROOT r = {shape} multiply(a, b)", element, [least / 2, least], [2, 0.5])
        if isinstance(results, NoAnswer):
            return results
        return [what for what, value in zip(("operands", "results"), results, strict=True) if value == 0]

    def fuses_multiply_add(self) -> bool | NoAnswer:
        """The square of 1 + 2^-12 has a last term that only an unrounded product keeps."""
        x = 1 + 2.0**-12
        body = "p = f32[8] multiply(a, b)\nROOT r = f32[8] add(p, c)"
        results = self._values(body, BY_NAME["f32"], [x] * 8, [x] * 8, [-(1 + 2.0**-11)] * 8)
        return results if isinstance(results, NoAnswer) else bool(results.any())

    def keeps_excess_precision(self) -> bool | NoAnswer:
        body = "s = bf16[1] add(a, b)\nROOT r = f32[1] convert(s)"
        results = self._values(body, BY_NAME["bf16"], [256], [1])
        return results if isinstance(results, NoAnswer) else bool(results[0] != 256)

    def sums_widely(self, element: ElementType) -> bool | NoAnswer:
        """In whatever order a narrow sum goes, some arrangement of these terms makes it lose the 1."""
        large = 2.0 ** (element.mantissa_bits + 2)
        terms = list(permutations([large, 1, -large]))
        scalar = f"{element}[]"
        adder = f"add {{ ROOT r = {scalar} add({scalar} parameter(0), {scalar} parameter(1)) }}"
        reduce = f"z = {scalar} constant(0)\nROOT r = {element}[6] reduce(a, z), dimensions={{1}}, to_apply=add"
        dot = f"ROOT r = {element}[6] dot(a, b), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}"
        sums = [self._values(reduce, element, terms, before=adder), self._values(dot, element, terms, [1, 1, 1])]
        if any(not isinstance(each, NoAnswer) and np.any(each != 1) for each in sums):
            return False
        return next((each for each in sums if isinstance(each, NoAnswer)), True)

    def accuracies(self, types: Iterable[str], profile: Profile) -> list[Accuracy]:
        """Of each function on each of the common floats."""
        names = {*_ESTIMATED, *(op.name for op in OPS.values() if op.op_class is OpClass.APPROXIMATE)}
        wanted = {(name, each) for name in names for each in set(types) & set(_COMMON_FLOATS)}
        trials = [
            case for case in cases.built_in() if case.id.endswith("/large") and built_in_subject(case.id) in wanted
        ]
        return [
            Accuracy(result, self._needed(case, result, profile)) for case, result in self._checked(trials, profile)
        ]

    def _needed(self, case: Case, result: Result, profile: Profile) -> float | None:
        ulps = 2.0 ** math.ceil(math.log2((result.error_ulps or 0) + 1))
        if result.status != Status.FAIL or ulps > MOST_DRAFTED_ULPS:
            return None
        wider = replace(profile, ulps={result.op: {result.type: ulps}})
        return ulps if check_case(case, self.worker, wider, self.timeout).status == Status.PASS else None

    def _checked(self, trials: Sequence[Case], profile: Profile | None = None) -> list[tuple[Case, Result]]:
        if self.worker.capabilities.batch is not None:
            self.worker.prepare(
                [source_of(case.load(), self.worker.capabilities.chlo) for case in trials], self.timeout
            )
        return [(case, check_case(case, self.worker, profile or Profile(), self.timeout)) for case in trials]

    def _values(self, body: str, element: ElementType, *operands: object, before: str = "") -> Array | NoAnswer:
        """The result, as f64."""
        content = _content(body, element, operands, before)
        outcome = run_on(self.worker, content, self.timeout)
        if outcome.status == Ending.UNSUPPORTED:
            return NoAnswer(f"it declined the trial: {outcome.message}")
        if outcome.status != Ending.DONE:
            return NoAnswer(f"the trial ended in {outcome.status}: {outcome.message}")
        if [each.shape for each in outcome.outputs[0]] != [shape.dims for shape in leaves(content.module.result_shape)]:
            return NoAnswer("its result had the wrong shape")
        return np.asarray(outcome.outputs[0][0], np.float64)


def _content(body: str, element: ElementType, operands: Sequence[object], before: str = "") -> Content:
    arrays = [np.array(each, element.widest).astype(element.dtype) for each in operands]
    lines = [f"{'abc'[n]} = {element}{list(array.shape)} parameter({n})" for n, array in enumerate(arrays)]
    return Content(parse_hlo("\n".join([before, "ENTRY main {", *lines, body, "}"])), [arrays])


def _sum_case(element: ElementType) -> Case:
    terms = ([1, 0, 0], [0, 1, 0]) if not element.is_float else ([1, 2, 0.5], [1, 2, 0.5])
    body = f"ROOT r = {element}[3] {'or' if element.name == 'pred' else 'add'}(a, b)"
    return Case(f"probe/add/{element}", lambda _: _content(body, element, terms))
