"""Deep programs, and the reference as a backend with one instruction's result changed."""

from functools import partial

import numpy as np

from cases.building.table import Row, from_table
from cases.case import seeded
from cases.hlo import models
from reference import assert_conforms
from reference.evaluation import evaluate_flat, execute_flat
from reference.interpreter.core import Interpreter
from reference.ir.element_types import BY_NAME
from reference.kernels.table import fast_domain

MATRICES = "lhs_contracting_dims={1}, rhs_contracting_dims={0}, operand_precision={highest,highest}"
SUM = "ROOT r = reduce(a, b), dimensions={0}, to_apply=f"


def right(module, inputs):
    return evaluate_flat(module, inputs)


def changing(name, change, **others):
    """A backend on which the instruction gives `change(result, *operands)`."""
    changes = {name: change, **others}

    def hook(instruction, operands, result):
        if instruction.name not in changes:
            return result
        return np.asarray(changes[instruction.name](result, *operands), result.dtype)

    def run(module, inputs):
        plan = Interpreter(fast_domain, hook).plan(module.entry)
        return execute_flat(module, plan, inputs)

    return run


def conforms(content, run, **more):
    return assert_conforms(content.module, content.inputs[0], run(content.module, content.inputs[0]), run=run, **more)


def row(body, before="", element="f32", **more):
    (case,) = from_table("test", {"op/form": Row(body, (element,), before=before, **more)})
    return case.load()


def transformer(layers, **sizes):
    return models.content(partial(models.transformer, layers=layers, **sizes), BY_NAME["f32"], seeded("test"))


def named(content, opcode):
    return [each.name for each in content.module.instructions() if each.op.name == opcode]
