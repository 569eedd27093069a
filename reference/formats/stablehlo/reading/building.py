"""From the operations of one program to a verified module."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from reference.base import limits
from reference.base.errors import CircumstanceError, Error, counted, suggestion
from reference.formats.stablehlo.fields.field import Values
from reference.formats.stablehlo.operations import GSPMD, SHARDY, Operation, Region, Signature
from reference.formats.stablehlo.reading.arguments import SizeArguments
from reference.formats.stablehlo.reading.constraints import check_constraints
from reference.formats.stablehlo.reading.locations import Locations
from reference.formats.stablehlo.reading.meanings import meaning_of
from reference.formats.stablehlo.reading.meshes import with_listed_groups
from reference.formats.stablehlo.reading.scopes import Scope, as_name
from reference.formats.stablehlo.reading.shardings import Shardings
from reference.formats.stablehlo.reading.signatures import argument_attributes, donation_of, result_attributes
from reference.formats.stablehlo.reading.site import Site
from reference.formats.stablehlo.reading.source import Source
from reference.formats.stablehlo.types import Type, admits, admits_all, type_text
from reference.ir.element_types import Array
from reference.ir.module import Computation, Dialect, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ops.custom_calls.targets import MARKERS
from reference.transforms.sharding import frontend
from reference.transforms.sharding.reading import with_sharding_ops
from reference.transforms.verifier import make_computation, make_module

RETURNS = ("func.return", "stablehlo.return", "sdy.return")
_MOST_VERSIONS_TRIED = 16
_DEVICE_COUNTS = {"mhlo.num_replicas": "replica_count", "mhlo.num_partitions": "num_partitions"}


class _Like(NamedTuple):
    """What an operation became, for the next that is written alike and has operands of the same shapes."""

    op: Op
    shape: Shape
    attributes: Values
    annotations: Mapping[str, str]
    keeps_alive: object  # What the identities in its key stand for.


class _Version(NamedTuple):
    """A function as it was built for operands of some shapes."""

    computation: Computation
    values: Mapping[int, Array | None]  # By their numbers, the arguments on which its sizes may depend.

    def suits(self, caller: Scope, operands: Sequence[Instruction]) -> bool:
        pairs = ((value, caller.frame.value(operands[number])) for number, value in self.values.items())
        return all(_bytes_of(own) == _bytes_of(given) for own, given in pairs)


def _bytes_of(value: Array | None) -> bytes | None:
    return None if value is None else value.tobytes()


class Building:
    """Serves one module."""

    def __init__(self, source: Source, arguments: SizeArguments) -> None:
        self._source = source
        self.arguments = arguments
        self.shardings = Shardings(source)
        self._positions: dict[Instruction, int] = {}  # Of the custom-calls.
        self._locations = Locations(source.document.locations)
        self._computations: list[Computation] = []
        self._functions: dict[tuple[str, tuple[Shape, ...]], list[_Version]] = {}
        self._calling: list[str] = []
        self._likes: dict[tuple[object, ...], _Like] = {}
        self._depth = 0
        self.operations_built = 0
        self._most_operations = limits.INSTRUCTIONS.value

    def module(self, entry: Operation, shapes: Sequence[Shape]) -> Module:
        tokens = self._source.document.tokens
        try:
            scope = self._with_parameters(entry, shapes)
            self.arguments.serve(scope)
            root = self._returned(entry, scope, is_entry=True)
            main = make_computation("main", scope.instructions, root)
            name = _starting_with_a_letter(as_name(self._source.name))
            annotations = self._device_counts() | self._meshes_for_hlo() | donation_of(entry, main)
            module = make_module(name, [*self._computations, main], main, annotations=annotations)
            module = with_sharding_ops(module, partial(self._located, entry))
            return replace(module, written_in=Dialect.STABLEHLO)
        except Error as error:
            raise tokens.locate(error, entry.position) from None

    def _located(self, entry: Operation, error: Error, instruction: Instruction) -> Error:
        return self._source.document.tokens.locate(error, self._positions.get(instruction, entry.position))

    def _meshes_for_hlo(self) -> dict[str, str]:
        declared = ", ".join(f'"{name}" = {mesh}' for name, mesh in self.shardings.meshes.items())
        return frontend.with_entries({}, {"meshes": f"{{{declared}}}"}) if declared else {}

    def _device_counts(self) -> dict[str, str]:
        counts = {ours: self._source.attributes.integer(key, 1) for key, ours in _DEVICE_COUNTS.items()}
        return {key: str(count) for key, count in counts.items() if count > 1}

    def function(self, name: str, caller: Scope, operands: Sequence[Instruction]) -> Computation:
        """It is built once for each list of operands' shapes, and of the values that set its sizes."""
        shapes = tuple(each.shape for each in operands)
        versions = self._functions.setdefault((name, shapes), [])
        for version in versions[-_MOST_VERSIONS_TRIED:]:
            if version.suits(caller, operands):
                return version.computation
        if name in self._calling:
            raise Error(f"the function @{name} calls itself")
        function = self._named(name)
        scope = self._with_parameters(function, shapes)
        for parameter, operand in zip(scope.instructions, operands, strict=True):
            scope.frame.bind(parameter, operand, caller.frame)
        self._calling.append(name)
        computation = self.finished(name, scope, self._returned(function, scope))
        self._calling.pop()
        frame = scope.frame
        parameters = enumerate(computation.parameters)
        values = {number: frame.value(each) for number, each in parameters if frame.was_asked_for(each)}
        versions.append(_Version(computation, values))
        return computation

    def _named(self, name: str) -> Operation:
        if name not in self._source.functions:
            raise Error(f"there is no function @{name}{suggestion(name, self._source.functions)}")
        return self._source.functions[name]

    def parameter_shapes(self, name: str) -> list[Shape]:
        types = [each.type for each in self._named(name).regions[0].arguments]
        shapes = [each for each in types if isinstance(each, ArrayShape | TupleShape)]
        if len(shapes) < len(types):
            raise Error(f"the arguments of @{name} must have known sizes")
        return shapes

    def _with_parameters(self, function: Operation, shapes: Sequence[Shape]) -> Scope:
        arguments = function.regions[0].arguments
        name = function.attributes["sym_name"]
        if len(arguments) != len(shapes):
            raise Error(f"@{name} takes {counted(len(arguments), 'argument')}, but is given {len(shapes)}")
        scope = Scope()
        attributes = argument_attributes(function)
        for number, (argument, shape) in enumerate(zip(arguments, shapes, strict=True)):
            if not admits(argument.type, shape):
                raise Error(f"argument {number} of @{name} is {type_text(argument.type)}, not {type_text(shape)}")
            annotations = self._annotations(argument.location)
            if isinstance(shape, ArrayShape):
                annotations.update(*self.shardings.stated(attributes[number], 1))
            own_name = f"parameter.{as_name(argument.name[1:])}"
            scope.define(argument.name, scope.add("parameter", (), shape, {"number": number}, annotations, own_name))
        return scope

    def _returned(self, function: Operation, scope: Scope, is_entry: bool = False) -> Instruction:
        region = function.regions[0]
        results = self.body(region, scope)
        signature = function.attributes.get("function_type")
        if isinstance(signature, Signature) and not _are_of(signature.results, results):
            stated = ", ".join(map(type_text, signature.results))
            given = ", ".join(type_text(each.shape) for each in results)
            cause = f"@{function.attributes['sym_name']} is declared to return ({stated}), but returns ({given})"
            raise self._source.document.tokens.error(cause, region.operations[-1].position)
        kind = "result" if is_entry else "constraint"
        pairs = zip(result_attributes(function, len(results)), results, strict=True)
        return scope.one_or_tuple([self.shardings.applied(given, scope, [value], kind)[0] for given, value in pairs])

    def finished(self, name: str, scope: Scope, root: Instruction) -> Computation:
        stem = _starting_with_a_letter(as_name(name).replace(".", "_"))
        self._computations.append(make_computation(f"{stem}.{len(self._computations)}", scope.instructions, root))
        return self._computations[-1]

    def adopted(self, computation: Computation) -> Computation:
        scope = Scope()
        copies: dict[Instruction, Instruction] = {}
        for old in computation.instructions:
            attributes = MappingProxyType(old.attributes_with(self.adopted))
            copies[old] = replace(old, operands=tuple(copies[each] for each in old.operands), attributes=attributes)
        scope.instructions = list(copies.values())
        return self.finished(computation.name, scope, copies[computation.root])

    def body(self, region: Region, scope: Scope) -> list[Instruction]:
        self._depth += 1
        limits.admit_nesting(self._depth)
        if not region.operations or region.operations[-1].name not in RETURNS:
            raise Error("a function or a region must end in a return")
        operation = region.operations[-1]
        try:
            for operation in region.operations[:-1]:
                self._build(operation, scope)
            operation = region.operations[-1]
            results = self._operands(operation, scope)
        except Error as error:
            raise self._source.document.tokens.locate(error, operation.position) from None
        self._depth -= 1
        return results

    def _operands(self, operation: Operation, scope: Scope) -> list[Instruction]:
        operands = [scope.value(name) for name in operation.operands]
        for name, stated, operand in zip(operation.operands, operation.operand_types, operands, strict=False):
            if stated is not operand.shape and not admits(stated, operand.shape):
                raise Error(f"{name} is written as {type_text(stated)}, but is {type_text(operand.shape)}")
        return operands

    def _build(self, operation: Operation, scope: Scope) -> None:
        self.operations_built += 1
        if self.operations_built > self._most_operations:
            raise CircumstanceError(limits.INSTRUCTIONS.refusal(self.operations_built))
        operands = self._operands(operation, scope)
        name = _instruction_name(operation)
        key = id(operation.attributes), operation.name, *(id(each.shape) for each in operands)
        like = self._likes.get(key)
        if like:
            annotations = like.annotations
            if operation.location:
                annotations = {**annotations, **self._annotations(operation.location)}
            made = Instruction(name, like.op, like.shape, tuple(operands), like.attributes, annotations)
            scope.instructions.append(made)
            scope.define(operation.results[0], made)
            return
        before = len(scope.instructions)
        results = self._given_meaning(operation, scope, operands, name)
        is_alone = results == scope.instructions[before:] and len(results) == len(operation.results) == 1
        if is_alone and _depends_on_shapes_alone(results[0], operands):
            made = results[0]
            kept = {key: text for key, text in made.annotations.items() if key != "metadata"}
            self._likes[key] = _Like(made.op, made.shape, made.attributes, kept, (operation, operands))

    def _given_meaning(
        self, operation: Operation, scope: Scope, operands: list[Instruction], name: str
    ) -> list[Instruction]:
        site = Site(self, scope, with_listed_groups(operation, self.shardings.meshes), operands, name)
        site.annotations |= self._annotations(operation.location)
        results = meaning_of(operation.name)(site)
        if not _are_of(operation.result_types, results):
            stated = ", ".join(map(type_text, operation.result_types))
            given = ", ".join(type_text(each.shape) for each in results)
            raise Error(f"the result is declared ({stated}), but {operation.name} gives ({given})")
        check_constraints(site.operation, operands, results)
        if operation.target in MARKERS:
            self._positions[scope.instructions[-1]] = operation.position
        elif SHARDY in operation.attributes or GSPMD in operation.attributes:
            results = self.shardings.applied(site.given, scope, results, "constraint")
        for result_name, result in zip(operation.results, results, strict=False):
            scope.define(result_name, result)
        return results

    def _annotations(self, location: str) -> dict[str, str]:
        metadata = self._locations.metadata(location) if location else ""
        return {"metadata": metadata} if metadata else {}


def _starting_with_a_letter(name: str) -> str:
    """Or with an underscore, as a name in HLO must."""
    return name if name[:1].isalpha() else f"_{name}"


def _instruction_name(operation: Operation) -> str:
    """Such as dot_general.12, for the value %12."""
    if not operation.results:
        return ""
    value = operation.results[0][1:]
    stem = operation.name.rpartition(".")[2]
    return f"{stem}.{value if value.isdigit() else as_name(value)}"


def _depends_on_shapes_alone(made: Instruction, operands: Sequence[Instruction]) -> bool:
    """Not so of a call, or of an op that takes sizes as operands."""
    has_own_operands = list(made.operands) == operands and "sizes" not in made.attributes
    return has_own_operands and not made.callees and isinstance(made.shape, ArrayShape)


def _are_of(stated: Sequence[Type], values: Sequence[Instruction]) -> bool:
    return admits_all(stated, [each.shape for each in values])
