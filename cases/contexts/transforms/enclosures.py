"""Contexts that put a program inside a call, a fusion or a branch."""

import numpy as np

from cases.contexts.transforms.boundary import SECOND_CALL
from cases.contexts.transforms.record import Need
from cases.contexts.transforms.stage import Stage, array_shape, staged
from reference import Module
from reference.ir.element_types import Array
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.transforms.tensors import S32, Tensor, full, hlo, region, shape_of


def _listed(found: Tensor | list[Tensor]) -> list[Tensor]:
    return [found] if isinstance(found, Tensor) else found


def _callee(stage: Stage, operands: list[Tensor]) -> Module:
    def run(*parameters: Tensor) -> Tensor | list[Tensor]:
        results = stage.results(parameters)
        return results[0] if len(results) == 1 else results

    return region("inner", run, *map(array_shape, operands))


def _call(stage: Stage) -> list[Tensor]:
    operands = stage.arguments()
    return _listed(hlo("call", *operands, to_apply=_callee(stage, operands)))


def _fusion(stage: Stage) -> list[Tensor] | None:
    if stage.devices > 1 or stage.module.has(Trait.RUNS_ON_ARRAYS) or stage.module.entry.has_effect:
        return None
    operands = stage.arguments()
    return _listed(hlo("fusion", *operands, kind="kLoop", calls=_callee(stage, operands)))


def _is_not_last_run(stage: Stage) -> Array:
    """It is the same on every device, or a collective in the branch would wait for ever."""
    return np.repeat(np.arange(stage.runs) < stage.runs - 1, stage.devices)


def _branches(stage: Stage, operands: list[Tensor], values: list[int]) -> list[Module]:
    """The program's, and then one that gives each of these values everywhere."""

    def filled(value: int) -> Module:
        shapes = leaves(stage.module.result_shape)
        return region("other", lambda _: [full(each.dims, value, each.type) for each in shapes], shape_of(operands))

    return [region("taken", stage.results, shape_of(operands)), *map(filled, values)]


def _branch(stage: Stage) -> list[Tensor]:
    operands = stage.arguments()
    taken, other = _branches(stage, operands, [1])
    choice = stage.argument(_is_not_last_run(stage))
    return _listed(hlo("conditional", choice, operands, operands, true_computation=taken, false_computation=other))


def _switch(stage: Stage) -> list[Tensor]:
    """The last run's index is out of range, and so takes the last branch."""
    operands = stage.arguments()
    taken, first, last = _branches(stage, operands, [0, 1])
    choice = stage.argument(np.where(_is_not_last_run(stage), 1, -2).astype(S32.dtype))
    return _listed(hlo("conditional", choice, *[operands] * 3, branch_computations=[first, taken, last]))


CALL = staged(_call)
FUSION = staged(_fusion, Need.FUSION)
# Each gets one more run, which takes another branch.
BRANCH = SECOND_CALL.then(staged(_branch))
SWITCH = SECOND_CALL.then(staged(_switch))
