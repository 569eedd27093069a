"""An examination whose backend is a function in this process, and its outcome as an assertion's message."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from reference.base.errors import Error, Unsupported
from reference.bounds.policy.profile import Profile, load_profile
from reference.bounds.policy.shipped import profile_file
from reference.evaluation import evaluate_flat
from reference.formats.dialects import text_as_written
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.module import Dialect, Module
from reference.verdict import wording
from reference.verdict.backend import Declined, Purpose, Ran, Runs
from reference.verdict.bounded.search import check_room_for_bounds
from reference.verdict.examination import Examination
from reference.verdict.outcomes import Fault, Outcome
from reference.verdict.received import WrongOutputs, fitted

# From flat arguments to an array, or tuples or lists of arrays.
Runner: TypeAlias = Callable[[list[Array]], Any]
Compiler: TypeAlias = Callable[[Module], Runner]


def named_profile(profile: str | os.PathLike[str] | None) -> Profile:
    if profile is not None and not isinstance(profile, str | os.PathLike):
        raise Error(f"profile must name a file or a shipped profile, not be a {type(profile).__name__}")
    return load_profile(profile_file(profile)) if profile else Profile()


def outcome_of(
    module: Module, inputs: Sequence[Array], results: Callable[[], Any], compiler: Compiler | None, profile: Profile
) -> Outcome:
    """`results` gives the answer for `inputs`. `compiler` is given the module itself, for probes, and others."""
    if Signature.of(module).infeed:
        raise Error("the program takes values from the host; check it as a case file, with `conformance run`")
    check_room_for_bounds(module)
    # The reference goes first, so that no backend is blamed for what it refuses, such as an endless loop.
    own = evaluate_flat(module, inputs)
    ask = partial(_ask, compiler, module.written_in) if compiler else None
    examination = Examination(module, [inputs], profile, ask)
    try:
        outputs = [fitted(module, _arrays(results()), own)]
        if compiler:
            outputs += [_ran(compiler(module), module, probe) for probe in examination.runs[1:]]
    except WrongOutputs as error:
        raise AssertionError(str(error)) from None
    return examination.conclude(outputs).outcome


def failure_text(fault: Fault, dialect: Dialect) -> str:
    """With the program, if that is not the caller's own."""
    text = wording.fault_text(fault)
    if not fault.origin.is_another_program:
        return text
    return f"{text}\n\n{text_as_written(replace(fault.module, written_in=dialect))}"


def _ask(compiler: Compiler, dialect: Dialect, module: Module, runs: Runs, purpose: Purpose) -> Ran | Declined:
    module = replace(module, written_in=dialect)
    try:
        run = compiler(module)
        return Ran([_ran(run, module, inputs) for inputs in runs])
    except (NotImplementedError, Unsupported) as error:
        return Declined(f"{type(error).__name__}: {error}")
    except Exception as error:
        cause = str(error) if isinstance(error, WrongOutputs) else f"{type(error).__name__}: {error}"
        raise AssertionError(f"on {purpose.value}: {cause}\n\n{text_as_written(module)}") from error


def _ran(run: Runner, module: Module, inputs: Sequence[Array]) -> list[Array]:
    return fitted(module, _arrays(run(list(inputs))))


def _arrays(results: Any) -> list[Array]:
    if isinstance(results, list | tuple):
        return [array for part in results for array in _arrays(part)]
    return [np.asarray(results)]
