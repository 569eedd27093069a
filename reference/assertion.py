"""The harness's verdict, for people's own tests."""

import os
import warnings
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from reference.base.errors import Error
from reference.evaluation import checked_arguments, refined
from reference.ir.element_types import Array
from reference.ir.module import Module
from reference.ir.shapes import flatten

if TYPE_CHECKING:
    from reference.verdict.outcomes import Outcome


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
    from reference.verdict.in_process import named_profile, outcome_of

    def compiler(other: Module) -> Callable[[list[Array]], Any]:
        assert run
        return lambda inputs: run(other, [each.copy() for each in inputs])

    if not isinstance(module, Module):
        raise Error(f"expected a module, as parse_hlo or Builder.build returns, but got {type(module).__name__}")
    if not isinstance(arguments, list | tuple):
        raise Error(f"the arguments must be a list, with one for each parameter, not {type(arguments).__name__}")
    if run is not None and not callable(run):
        raise Error(f"run must be a function of a module and its arguments, not {type(run).__name__}")
    loaded = named_profile(profile)
    module = refined(module, arguments)
    inputs = flatten(checked_arguments(module, arguments))
    outcome = outcome_of(module, inputs, lambda: results, compiler if run else None, loaded)
    return assert_passed(outcome, module, hint="" if run else ". Pass `run`, for cuts and probes.")


def assert_passed(outcome: "Outcome", module: Module, headline: str = "", hint: str = "") -> list[str]:
    """Returns the allowances that it needed. `headline` starts the message of an error, and `hint` ends a doubt's."""
    __tracebackhide__ = True
    from reference.verdict import outcomes, wording
    from reference.verdict.in_process import failure_text

    match outcome:
        case outcomes.Passed(needed, narrow_sums):
            if narrow_sums:
                warnings.warn(wording.narrow_sums_text(narrow_sums), stacklevel=3)
            return list(needed)
        case outcomes.Failed(faults):
            raise AssertionError(headline + failure_text(faults[0], module.written_in))
        case outcomes.Diverged():
            raise AssertionError(f"{headline}diverged: {wording.diverged_text(outcome)}")
        case outcomes.Undecided():
            raise Inconclusive(headline + wording.undecided_text(outcome) + hint)
