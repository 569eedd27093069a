"""The harness's verdict, for people's own tests."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from reference.boundary import Signature
from reference.errors import Error
from reference.evaluation import checked_arguments, evaluate_flat
from reference.hlo.element_types import Array
from reference.hlo.module import Module
from reference.hlo.shapes import flatten


class Inconclusive(AssertionError):
    """The results are not provably wrong, but the bounds are too wide to say that they are right."""


def assert_conforms(
    module: Module,
    arguments: Sequence[Any],
    results: Any,
    *,
    run: Callable[[Module, list[Array]], Any] | None = None,
    profile: str | os.PathLike[str] | None = None,
) -> list[str]:
    """Raise AssertionError unless `results` are a legal answer. Returns the allowances that they needed.

    `arguments` is a list of what `evaluate` takes, and `results` is an array, or tuples or lists of arrays.
    A deep program or a long sum is Inconclusive without `run`, which runs any module on flat arguments on the same
    backend, for cuts and probes. `profile` names a profile's file.
    """
    __tracebackhide__ = True  # For pytest.
    # Here, so that importing the package stays quick.
    from reference.bounds.cut_runs import NotRun, Runs
    from reference.bounds.examination import Examination
    from reference.bounds.profile import Profile, load_profile
    from reference.bounds.received import WrongOutputs, fitted
    from reference.bounds.verdict import check_room_for_bounds
    from reference.bounds.wording import summary

    def ask(other: Module, runs: Runs) -> Runs:
        assert run
        try:
            return [fitted(other, _arrays(run(other, [each.copy() for each in given]))) for given in runs]
        except Exception as error:
            raise NotRun(f"{type(error).__name__}: {error}") from None

    if not isinstance(module, Module):
        raise Error(f"expected a module, as parse_hlo or Builder.build returns, but got {type(module).__name__}")
    if not isinstance(arguments, list | tuple):
        raise Error(f"the arguments must be a list, with one for each parameter, not {type(arguments).__name__}")
    if Signature.of(module).infeed:
        raise Error("the program takes values from the host; check it as a case file, with `conformance run`")
    check_room_for_bounds(module)
    inputs = flatten(checked_arguments(module, arguments))
    examination = Examination(module, [inputs], load_profile(Path(profile)) if profile else Profile(), run and ask)
    try:
        outputs = [fitted(module, _arrays(results), evaluate_flat(module, inputs))]
        outputs += [
            fitted(module, _arrays(run(module, [each.copy() for each in probe])))
            for probe in examination.runs[1:]
            if run
        ]
    except WrongOutputs as error:
        raise AssertionError(str(error)) from None
    conclusion = examination.conclude(outputs)
    if conclusion.faults:
        raise AssertionError(summary(conclusion.faults[0].check, conclusion.faults[0].origin))
    if conclusion.doubt:
        raise Inconclusive(conclusion.doubt + ". Pass `run`, for cuts and probes." * (not run))
    return conclusion.allowances


def _arrays(results: Any) -> list[Array]:
    if isinstance(results, list | tuple):
        return [array for part in results for array in _arrays(part)]
    return [np.asarray(results)]
