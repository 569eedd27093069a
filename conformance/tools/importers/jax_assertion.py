"""The harness's verdict on a JAX function, for people's own tests."""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from reference import Module
from reference.assertion import assert_passed
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.verdict import outcomes
from reference.verdict.distances import is_near
from reference.verdict.in_process import named_profile, outcome_of

_MOST_PATHS = 4


def assert_jax(
    function: Any,
    *arguments: Any,
    static_argnums: int | Iterable[int] = (),
    donate_argnums: int | Iterable[int] = (),
    profile: str | os.PathLike[str] | None = None,
) -> list[str]:
    """Run the jitted function on JAX's own devices, and raise AssertionError unless its results are a legal answer.

    It raises `reference.Inconclusive` if there is too little evidence. Returns the allowances that the results needed.
    `profile` names a profile's file, or a shipped profile. On a GPU or a TPU, the default is that platform's.
    """
    __tracebackhide__ = True  # For pytest.
    # Here, so that the name can be imported where there is no jax.
    from conformance.delivery.installed_jax import jax
    from conformance.gate.steps import steps_shown
    from conformance.tools.importers.jax_devices import OwnDevices
    from conformance.tools.importers.jax_program import as_runnable, check_is_function, jax_program

    check_is_function("the first argument", function)
    function = as_runnable(function)
    program = jax_program(function, arguments, {}, static_argnums, donate_argnums, "<the lowered function>")
    module = program.module
    devices = OwnDevices(program)
    results = cache(lambda: devices.run(program.inputs))
    loaded = named_profile(devices.profile if profile is None else profile)
    with steps_shown(module.name):
        outcome = outcome_of(module, program.inputs, results, devices.compiler, loaded)
    if isinstance(outcome, outcomes.Passed):
        return assert_passed(outcome, module)
    paths = [f"result{jax.tree_util.keystr(path)}" for path, _ in jax.tree.leaves_with_path(program.stage.out_info)]
    return assert_passed(outcome, module, _headline(outcome, paths, module, program.inputs, results()))


def _headline(
    outcome: outcomes.Outcome, paths: Sequence[str], module: Module, inputs: Sequence[Array], results: Sequence[Array]
) -> str:
    """It names the outputs that the rest of the message knows by their numbers."""
    match outcome:
        case outcomes.Failed([fault, *_]) if fault.check.place.cut or fault.origin.is_another_program:
            reached = _outputs_reached(fault.blame) if fault.blame else range(len(paths))
            own = evaluate_flat(module, inputs)
            shapes = leaves(module.result_shape)
            far = [number for number in reached if not is_near(results[number], own[number], shapes[number])]
            return f"a wrong value reaches {_listed(paths, far or reached)}\n" if reached else ""
        case outcomes.Failed(faults):
            return f"wrong values in {_listed(paths, [each.check.place.index for each in faults])}\n"
        case outcomes.Diverged(fault):
            return f"wrong values in {_listed(paths, [fault.check.place.index])}\n"
        case outcomes.Undecided(
            outcomes.Unproven(finding) | outcomes.WaiverSpread(finding) | outcomes.TooWide(finding)
        ) if not finding.place.cut:
            return f"no verdict on {_listed(paths, [finding.place.index])}\n"
    return ""


def _listed(paths: Sequence[str], numbers: Sequence[int]) -> str:
    text = ", ".join(f"{paths[number]} (output {number})" for number in numbers[:_MOST_PATHS])
    return text if len(numbers) <= _MOST_PATHS else f"{text}, and {len(numbers) - _MOST_PATHS:,} more"


def _outputs_reached(blame: outcomes.Blame) -> list[int]:
    """A call or a loop is taken to pass a wrong value on to all of its results."""
    entry = blame.module.entry
    reached: set[Instruction] = {blame.frames[0].caller if blame.frames else blame.instruction}
    for instruction in entry.live:
        if not reached.isdisjoint(instruction.operands):
            reached.add(instruction)
    outputs = entry.root.operands if entry.root.is_tuple else (entry.root,)
    return [number for number, output in enumerate(outputs) if output in reached]
