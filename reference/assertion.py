"""The harness's verdict, for people's own tests."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reference.base.errors import Error, Unsupported
from reference.evaluation import checked_arguments, evaluate_flat, refined
from reference.formats.dialects import text_as_written
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.module import Module
from reference.ir.shapes import flatten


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
    backend, for cuts and probes. It declines a module by raising NotImplementedError or conformance.Unsupported.
    `profile` names a profile's file, or a shipped profile such as "stablehlo".
    """
    __tracebackhide__ = True  # For pytest.
    # Here, so that importing the package stays quick.
    from reference.bounds.policy.profile import Profile, load_profile
    from reference.bounds.policy.shipped import profile_file
    from reference.verdict import outcomes, wording
    from reference.verdict.backend import Declined, Purpose, Ran, Runs
    from reference.verdict.bounded.search import check_room_for_bounds
    from reference.verdict.examination import Examination
    from reference.verdict.received import WrongOutputs, fitted

    def in_its_dialect(other: Module) -> Module:
        return replace(other, written_in=module.written_in)

    def ran(other: Module, inputs: Sequence[Array]) -> list[Array]:
        assert run
        return fitted(other, _arrays(run(in_its_dialect(other), [each.copy() for each in inputs])))

    def ask(other: Module, runs: Runs, purpose: Purpose) -> Ran | Declined:
        try:
            return Ran([ran(other, inputs) for inputs in runs])
        except (NotImplementedError, Unsupported) as error:
            return Declined(f"{type(error).__name__}: {error}")
        except Exception as error:
            cause = str(error) if isinstance(error, WrongOutputs) else f"{type(error).__name__}: {error}"
            raise AssertionError(f"on {purpose.value}: {cause}\n\n{text_as_written(in_its_dialect(other))}") from error

    if not isinstance(module, Module):
        raise Error(f"expected a module, as parse_hlo or Builder.build returns, but got {type(module).__name__}")
    if not isinstance(arguments, list | tuple):
        raise Error(f"the arguments must be a list, with one for each parameter, not {type(arguments).__name__}")
    if run is not None and not callable(run):
        raise Error(f"run must be a function of a module and its arguments, not {type(run).__name__}")
    if profile is not None and not isinstance(profile, str | os.PathLike):
        raise Error(f"profile must name a file or a shipped profile, not be a {type(profile).__name__}")
    if Signature.of(module).infeed:
        raise Error("the program takes values from the host; check it as a case file, with `conformance run`")
    module = refined(module, arguments)
    check_room_for_bounds(module)
    inputs = flatten(checked_arguments(module, arguments))
    loaded = load_profile(profile_file(profile)) if profile else Profile()
    examination = Examination(module, [inputs], loaded, run and ask)
    try:
        outputs = [fitted(module, _arrays(results), evaluate_flat(module, inputs))]
        outputs += [ran(module, probe) for probe in examination.runs[1:]]
    except WrongOutputs as error:
        raise AssertionError(str(error)) from None
    match examination.conclude(outputs).outcome:
        case outcomes.Passed(needed, narrow_sums):
            if narrow_sums:
                warnings.warn(wording.narrow_sums_text(narrow_sums), stacklevel=2)
            return list(needed)
        case outcomes.Failed(faults):
            text = wording.fault_text(faults[0])
            if faults[0].origin.is_another_program:
                text += f"\n\n{text_as_written(in_its_dialect(faults[0].module))}"
            raise AssertionError(text)
        case outcomes.Diverged() as diverged:
            raise AssertionError(f"diverged: {wording.diverged_text(diverged)}")
        case outcomes.Undecided() as undecided:
            hint = "" if run else ". Pass `run`, for cuts and probes."
            raise Inconclusive(wording.undecided_text(undecided) + hint)


def _arrays(results: Any) -> list[Array]:
    if isinstance(results, list | tuple):
        return [array for part in results for array in _arrays(part)]
    return [np.asarray(results)]
