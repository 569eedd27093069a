"""Running a module on NumPy arrays."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from reference.base import limits
from reference.base.errors import Error, counted, wrong_type
from reference.base.garbage import paused_collector
from reference.fast.interpreter import FastInterpreter
from reference.interpreter.boundary import Signature, execute, on_all_devices
from reference.interpreter.calls import count_calls
from reference.interpreter.core import Interpreter, Kernel, Plan, literal_domain
from reference.interpreter.memory import check_memory, peak_bytes
from reference.ir.element_types import Array
from reference.ir.given import checked_value
from reference.ir.module import Module
from reference.ir.refinement import refinement_of
from reference.ir.shapes import TupleShape, flatten, leaves, map_leaves, unflatten
from reference.ir.traits import Trait
from reference.kernels.table import fast_domain
from reference.ops import OPS
from reference.ops.custom_calls.targets import check_target
from reference.transforms.verifier import check_is_module


class _Prepared(NamedTuple):
    peak_bytes: int
    calls: int
    plans: dict[bool, Plan]  # By whether it is the fast one.


_PREPARED: WeakKeyDictionary[Module, _Prepared] = WeakKeyDictionary()


def evaluate(
    module: Module,
    *arguments: object,
    fast: bool = True,
    infeed: Iterable[object] = (),
    outfeed: list[Any] | None = None,
    seed: int = 0,
) -> Any:
    """The module's result for these arguments: a NumPy array, or a Python tuple for an HLO tuple.

    A tuple parameter takes a tuple; or give all arguments as flat arrays, depth first.
    `fast=False` runs the literal definitions. Arguments are never changed, and results are new arrays.

    If the module runs on several devices, every array has one more dimension in front, with an entry for each device.
    A sharded module takes and gives whole arrays.
    The program takes values from `infeed`, and appends to `outfeed`. `seed` seeds the rng op.
    """
    check_is_module(module)
    _check_keywords(fast, infeed, outfeed, seed)
    module = refined(module, arguments)
    with np.errstate(all="ignore"):
        plan = prepared(module, fast)
        arguments = checked_arguments(module, arguments)
        fed = list(infeed)
        must_agree = module.has(Trait.MANUAL) and "rng" not in module.opcodes
        results = execute(module, plan, arguments, fed, checked_value, must_agree, seed=seed)
        results = _as_new_arrays(results, flatten((*arguments, *fed)))
    if outfeed is not None:
        outfeed += results[1:]
    return results[0]


def refined(module: Module, arguments: Sequence[object]) -> Module:
    """The module for these arguments, if its sizes follow from them."""
    refinement = refinement_of(module)
    if refinement is None:
        return module
    try:
        given = [np.asarray(each) for each in flatten(tuple(arguments))]
    except ValueError:
        return module  # The check of the arguments says what is wrong.
    has_its_dims = [each.shape for each in given] == [each.dims for each in Signature.of(module).inputs[: len(given)]]
    pinned = refinement.size_arguments.items()
    has_its_sizes = all(place < len(given) and np.array_equal(given[place], value) for place, value in pinned)
    return module if has_its_dims and has_its_sizes else refinement.refine(given)


def _check_keywords(fast: object, infeed: object, outfeed: object, seed: object) -> None:
    if not isinstance(fast, int | np.bool_):
        raise wrong_type("fast", "True or False", fast)
    is_scalar = isinstance(infeed, np.ndarray) and infeed.ndim == 0
    if not isinstance(infeed, Iterable) or isinstance(infeed, str | bytes | dict) or is_scalar:
        raise wrong_type("infeed", "a list of values", infeed)
    if outfeed is not None and not isinstance(outfeed, MutableSequence):
        raise wrong_type("outfeed", "a list to append to", outfeed)
    if not isinstance(seed, int | np.integer):
        raise wrong_type("seed", "a whole number", seed)
    if seed < 0:
        raise Error(f"seed cannot be negative, but is {seed}")


def evaluate_flat(module: Module, inputs: Sequence[Array], fast: bool = True) -> list[Array]:
    """From the inputs of the module's Signature to its outputs."""
    arguments, infeed = Signature.of(module).split(inputs)
    outfeed: list[object] = []
    result = evaluate(module, *arguments, fast=fast, infeed=infeed, outfeed=outfeed)
    return flatten((result, *outfeed))


def execute_flat(module: Module, plan: Kernel, inputs: Sequence[Array], **settings: object) -> list[Array]:
    """As `evaluate_flat`, with a plan and a Device's settings of the caller's own."""
    arguments, infeed = Signature.of(module).split(inputs)
    return flatten(execute(module, plan, arguments, infeed, checked_value, False, **settings))


@paused_collector()
def prepared(module: Module, fast: bool = True) -> Plan:
    """Refuses a module that needs too much memory or too many calls, or has a custom-call with no definition."""
    if module not in _PREPARED:
        _check_custom_calls(module)
        _PREPARED[module] = _Prepared(peak_bytes(module), count_calls(module), {})
    known = _PREPARED[module]
    limits.CALLS.check(known.calls)
    check_memory(module, known.peak_bytes)
    if fast not in known.plans:
        known.plans[fast] = _interpreter(fast, module.has_dynamic_shapes).plan(module.entry)
    return known.plans[fast]


def _check_custom_calls(module: Module) -> None:
    custom_call = OPS["custom-call"]
    if custom_call.name not in module.opcodes:
        return
    for computation in module.computations:
        for instruction in computation.live:
            if instruction.op is custom_call:
                check_target(instruction)


def _interpreter(fast: bool, has_dynamic_shapes: bool) -> Interpreter:
    if fast and not has_dynamic_shapes:
        return FastInterpreter()
    return Interpreter(fast_domain if fast else literal_domain, has_dynamic_shapes=has_dynamic_shapes)


def _as_new_arrays(results: tuple[object, ...], arguments: list[Array]) -> tuple[object, ...]:
    """Copies each array that is not the whole of a block of memory, or shares it with an argument or another result."""
    taken = set(map(id, arguments))
    taken.update(id(getattr(argument, "base", None)) for argument in arguments)

    def own(value: Array) -> Array:
        array = np.asarray(value)
        owner = array if array.base is None else array.base
        is_whole = isinstance(owner, np.ndarray) and owner.base is None and owner.nbytes == array.nbytes
        is_plain = array.flags.writeable and array.flags.c_contiguous
        if not is_whole or not is_plain or id(owner) in taken:
            return array.copy()
        taken.add(id(owner))
        return array

    return map_leaves(own, results)


def checked_arguments(module: Module, arguments: Sequence[object]) -> tuple[Any, ...]:
    shapes = [on_all_devices(module, shape) for shape in module.parameter_shapes]
    has_tuples = any(isinstance(shape, TupleShape) for shape in shapes)
    if has_tuples and len(arguments) == len(leaves(*shapes)) and all(hasattr(each, "dtype") for each in arguments):
        arguments = unflatten(shapes, arguments)
    if len(arguments) != len(shapes):
        raise Error(f"{module.name} takes {counted(len(shapes), 'argument')}, but is given {len(arguments)}")
    return tuple(
        checked_value(value, shape, f"argument {number}")
        for number, (value, shape) in enumerate(zip(arguments, shapes, strict=True))
    )
