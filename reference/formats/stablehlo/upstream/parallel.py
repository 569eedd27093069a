"""`interpreter.run_parallel` as one module on several devices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reference.base.errors import Error
from reference.devices.grid import grid_of
from reference.formats.stablehlo.fields.devices import ChannelType
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Argument, Attribute, Dense, Operation, Region, Signature
from reference.formats.stablehlo.reading.refining import module_of
from reference.formats.stablehlo.reading.source import Source
from reference.formats.stablehlo.types import TOKEN_SHAPE, Type
from reference.formats.stablehlo.upstream.checks import values_of
from reference.ir.element_types import BY_NAME, PRED, TOKEN, Array
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape, leaves

RUN_PARALLEL = "interpreter.run_parallel"


@dataclass(frozen=True)
class Parallel:
    module: Module
    inputs: list[Array]
    # For each result of run_parallel: the output that holds it, and the device if there are several.
    places: dict[str, tuple[int, int | None]]


def parallel_of(source: Source, function: Operation, run: Operation) -> Parallel:
    given = Given(run.attributes)
    rows = [row if isinstance(row, tuple) else () for row in given.items("programs")]
    programs = [_function(source, name) for row in rows for name in row]
    if not programs or len(set(map(len, rows))) > 1:
        raise Error("programs must list a row of functions for each replica, with one for each partition")
    signatures = list(map(_signature, programs))
    if sum(len(each.operands) for each in signatures) != len(run.operands):
        raise Error("run_parallel must be given the arguments of each process in turn")
    arguments = values_of(source, function, run.operands)
    queues = [_function(source, name) for name in given.items("infeed")]
    infeed = [value for queue in queues for value in values_of(source, queue, queue.regions[0].operations[-1].operands)]
    if all(each is programs[0] for each in programs):
        module = module_of(_on_grid(source, len(rows), len(rows[0])), programs[0])
        return _of_one_program(module, len(programs), arguments, infeed, run.results)
    wired = _on_grid(_with_transfers_between(source, programs), 1, len(programs))
    module = module_of(wired, _choosing_by_device(programs, run.position))
    inputs = [_stacked([each] * len(programs), shape) for each, shape in zip(arguments, _given(module), strict=True)]
    devices = [device for device, each in enumerate(signatures) for _ in each.results]
    return Parallel(module, inputs, dict(zip(run.results, enumerate(devices), strict=False)))


def _function(source: Source, name: Attribute) -> Operation:
    if not isinstance(name, str):
        raise Error("run_parallel must name each function, as in @main")
    if name not in source.functions:
        raise Error(f"there is no function @{name}")
    return source.functions[name]


def _signature(function: Operation) -> Signature:
    signature = function.attributes.get("function_type")
    if not isinstance(signature, Signature):
        raise Error("a function must state its type")
    return signature


def _on_grid(source: Source, replicas: int, partitions: int) -> Source:
    return replace(source, attributes=Given({"mhlo.num_replicas": replicas, "mhlo.num_partitions": partitions}))


def _given(module: Module) -> list[ArrayShape]:
    return leaves(*module.parameter_shapes)


def _stacked(values: Sequence[Array], shape: ArrayShape) -> Array:
    return values[0] if shape.type is TOKEN else np.stack(values)


def _of_one_program(
    module: Module, processes: int, arguments: list[Array], infeed: list[Array], results: Sequence[str]
) -> Parallel:
    """If its devices have no business with each other, the module has one, which is the first process."""
    shapes = _given(module)
    count = len(leaves(module.result_shape))
    if grid_of(module).size == 1:
        places = {name: (number, None) for number, name in enumerate(results[:count])}
        return Parallel(module, [*arguments[: len(shapes)], *infeed], dict(places))
    inputs = [_stacked(arguments[number :: len(shapes)], shape) for number, shape in enumerate(shapes)]
    inputs += [np.stack([each] * processes) for each in infeed]
    return Parallel(module, inputs, {name: (place % count, place // count) for place, name in enumerate(results)})


def _with_transfers_between(source: Source, programs: Sequence[Operation]) -> Source:
    """Upstream's interpreter matches a send with a recv by their channel alone, even if they name the host."""
    ends: dict[tuple[str, int], int] = {}
    for device, program in enumerate(programs):
        for each in program.regions[0].operations:
            if each.name in ("stablehlo.send", "stablehlo.recv"):
                ends[each.name, _channel(each)] = device

    def wired(operation: Operation) -> Operation:
        if operation.name not in ("stablehlo.send", "stablehlo.recv"):
            return operation
        pair = tuple(ends.get((name, _channel(operation)), 0) for name in ("stablehlo.send", "stablehlo.recv"))
        attributes: dict[str, Attribute] = {
            **operation.attributes,
            "channel_handle": {"handle": _channel(operation), "type": ChannelType.DEVICE_TO_DEVICE},
            "is_host_transfer": False,
            "source_target_pairs": (pair,),
        }
        return replace(operation, attributes=attributes)

    functions = {}
    for name, function in source.functions.items():
        region = function.regions[0]
        functions[name] = replace(function, regions=[Region(region.arguments, list(map(wired, region.operations)))])
    return replace(source, functions=functions)


def _channel(transfer: Operation) -> int:
    return Given(transfer.attributes).fields("channel_handle").integer("handle")


def _choosing_by_device(programs: Sequence[Operation], position: int) -> Operation:
    """A function that takes every process's arguments, runs its own, and gives zeros as the others' results."""

    def operation(
        name: str, results: Sequence[str], operands: Sequence[str], types: Sequence[Type], **attributes: Attribute
    ) -> Operation:
        return Operation(name, results, operands, attributes, (), (), types, position)

    signatures = list(map(_signature, programs))
    taken = [[Argument(f"%in{k}_{n}", each) for n, each in enumerate(own.operands)] for k, own in enumerate(signatures)]
    given = [[(f"%out{k}_{n}", each) for n, each in enumerate(own.results)] for k, own in enumerate(signatures)]
    results = dict(pair for pairs in given for pair in pairs)
    branches = []
    for program, arguments, own in zip(programs, taken, map(dict, given), strict=True):
        callee = program.attributes["sym_name"]
        passed = [each.name for each in arguments]
        steps = [operation("func.call", list(own), passed, list(own.values()), callee=callee)]
        for name, stated in results.items():
            if name in own:
                continue
            if stated == TOKEN_SHAPE or not isinstance(stated, ArrayShape):
                steps.append(operation("stablehlo.after_all", [name], [], [stated]))
            else:
                steps.append(operation("stablehlo.constant", [name], [], [stated], value=_zeros(stated)))
        branches.append(Region([], [*steps, operation("stablehlo.return", [], list(results), [])]))
    chosen = [f"%chosen{number}" for number in range(len(results))]
    steps = [
        operation("stablehlo.partition_id", ["%id"], [], [ArrayShape(BY_NAME["u32"])]),
        operation("stablehlo.convert", ["%index"], ["%id"], [ArrayShape(BY_NAME["s32"])]),
        replace(operation("stablehlo.case", chosen, ["%index"], list(results.values())), regions=branches),
        operation("func.return", [], chosen, []),
    ]
    arguments = [each for own in taken for each in own]
    return replace(operation("func.func", [], [], [], sym_name="main"), regions=[Region(arguments, steps)])


def _zeros(shape: ArrayShape) -> Dense:
    return Dense("false" if shape.type is PRED else f'"0x{"00" * shape.type.dtype.itemsize}"', shape)
