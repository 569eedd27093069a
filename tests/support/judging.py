"""Small StableHLO programs, backends that read them as text, and the verdict as one word."""

import numpy as np

from reference import Inconclusive, assert_conforms, parse_stablehlo, print_stablehlo
from reference.evaluation import execute_flat
from reference.interpreter.core import Interpreter
from reference.kernels.table import fast_domain


def function(parameters, result, body, before=""):
    """Its parameters are called %a, %b, ..., and it returns %r."""
    listed = ", ".join(f"%{name}: {own}" for name, own in zip("abcdefgh", parameters, strict=False))
    return parse_stablehlo(f"{before}\nfunc.func @main({listed}) -> {result} {{\n{body}\nreturn %r : {result}\n}}")


def backend(change=lambda instruction, values: None, texts=None):
    """It runs each program as printed, and adds that text to `texts`.

    `change` gets each instruction, and the values so far by instruction. It returns another result, or None.
    """

    def run(module, inputs):
        text = print_stablehlo(module)
        if texts is not None:
            texts.append(text)
        printed = parse_stablehlo(text)
        values = {}

        def hook(instruction, operands, result):
            values.update(zip(instruction.operands, operands, strict=True))
            values[instruction] = result
            changed = change(instruction, values)
            return result if changed is None else changed

        with np.errstate(all="ignore"):
            return execute_flat(printed, Interpreter(fast_domain, hook).plan(printed.entry), inputs)

    return run


def on_op(name, compute):
    """A change for `backend`: this op gives `compute(result, *operands)`."""

    def change(instruction, values):
        if instruction.op.name != name:
            return None
        return compute(values[instruction], *(values[each] for each in instruction.operands))

    return change


def status(module, arguments, results, **keywords):
    """A diverged result counts as "fail"."""
    try:
        assert_conforms(module, arguments, results, **keywords)
    except Inconclusive:
        return "inconclusive"
    except AssertionError as error:
        if error.__cause__:  # The backend raised.
            raise
        return "fail"
    return "pass"


def status_of(run, module, arguments, **keywords):
    return status(module, arguments, run(module, arguments), run=run, **keywords)


def assert_backend_passes(run, module, arguments, **keywords):
    return assert_conforms(module, arguments, run(module, arguments), run=run, **keywords)
