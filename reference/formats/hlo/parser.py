"""HLO text to a verified module. It takes what XLA's parser takes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any, TypeAlias

from reference import ops
from reference.base import limits
from reference.base.errors import CircumstanceError, Error, suggestion, wrong_type
from reference.base.garbage import paused_collector
from reference.ir import element_types
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import Shape, compatible
from reference.ir.syntax.literals import read_literal
from reference.ir.syntax.scanner import STRING, WORD, Scanner, token
from reference.ir.syntax.shape_text import STARTS_SHAPE, read_shape
from reference.ir.traits import Trait
from reference.transforms import asynchronous
from reference.transforms.sharding.reading import with_sharding_ops
from reference.transforms.verifier import make_computation, make_instruction, make_module

# Reads the value of one attribute, from where the scanner stands.
_Reader: TypeAlias = Callable[[], object]

_HOLDS_NO_OPERANDS = Trait.PARAMETER | Trait.CONSTANT
_FOLLOWS_A_START = Trait.UPDATES_A_CALL | Trait.FINISHES_A_CALL
_END_OF_WORD = r"(?![\w.\-])"
_HLO_MODULE, _ENTRY, _ROOT = (token(word + _END_OF_WORD) for word in ("HloModule", "ENTRY", "ROOT"))
_MISSPELT_KEYWORD = token(rf"(?i:(hlomodule|entry|root))\s+%?{WORD}")
_NAME = token(rf"(%?)({WORD})")
# Old dumps have a colon after the module's name.
_NAME_AND_COLON = token(rf"({WORD}):")
_CALL = token(rf"{WORD}\s*\(")
_INSTRUCTION = token(rf"(?:ROOT\s+)?%?{WORD}\s*=")
_ATTRIBUTE_NAME = token(rf"({WORD})(\s*)=")
_TABLE_NAME = token(r"(?:FileNames|FunctionNames|FileLocations|StackFrames)\b")
_TABLE_ROW = token(r"[0-9]+")
_KEYWORDS = {"HloModule", "ENTRY", "ROOT", "true", "false", "inf", "nan"}
# An opcode's bracket follows a small letter, unlike a tuple's or a tile's, and opens no computation's signature.
_AFTER_OPCODE = r"(?:(?<=[a-z0-9]\()|(?<=[a-z0-9]\s\())"
_NO_BUFFER = r"(?<!\Wb\()(?<!\Wb\s\()"
_NO_SIGNATURE = rf"(?!\s*+%?{WORD}\s*+:|\s*+\)\s*+->)"
_STRING_OR_OPERANDS = re.compile(rf"{STRING}?|\({_AFTER_OPCODE}{_NO_BUFFER}{_NO_SIGNATURE}", re.DOTALL)
_QUICKLY_PARSED_CHARACTERS = 100_000

_INSTRUCTION_ANNOTATIONS = (
    *("metadata", "sharding", "frontend_attributes", "backend_config", "control-predecessors"),
    *("statistics", "parameter_replication", "origin"),
)
_MODULE_ANNOTATIONS = (
    *("is_scheduled", "input_output_alias", "buffer_donor"),
    *("alias_passthrough_params", "frontend_attributes", "origin_recovery_table", "debug_attributes"),
    *("allow_spmd_sharding_propagation_to_parameters", "allow_spmd_sharding_propagation_to_output"),
)


def parse_hlo(text: str, file: str = "<text>") -> Module:
    """Parse and verify HLO text. Bad input raises `Error`, with `file`, the line and the column."""
    if not isinstance(text, str):
        raise wrong_type("the program", "HLO text, such as path.read_text() returns", text)
    with paused_collector():
        scanner = Scanner(text, file)
        _refuse_too_many_instructions(scanner)
        return _Parser(scanner).module()


def _refuse_too_many_instructions(scanner: Scanner) -> None:
    """Parsing up to the limit would take a minute. This count never passes the parser's, which still decides."""
    most = limits.INSTRUCTIONS.value
    if len(scanner.text) < _QUICKLY_PARSED_CHARACTERS or scanner.text.count("(") <= most:
        return
    seen = 0
    for found in _STRING_OR_OPERANDS.finditer(scanner.text):
        if found[0] == "(":
            seen += 1
            if seen > most:
                raise scanner.locate(CircumstanceError(limits.INSTRUCTIONS.refusal(seen)), found.start())


@dataclass
class _Scope:
    """A computation that is being read."""

    name: str
    instructions: list[Instruction] = field(default_factory=list)
    by_name: dict[str, Instruction] = field(default_factory=dict)
    parameter_numbers: set[int] = field(default_factory=set)
    root: Instruction | None = None


class _Parser:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        scanner.callee = self._callee
        self.computations: dict[str, Computation] = {}
        self.scopes: list[_Scope] = []
        self.started: dict[Instruction, Computation] = {}  # What each phase of an asynchronous call runs.
        self.starts: dict[Instruction, int] = {}  # Where each stands in the text.
        self.instruction_count = 0
        self.instruction_limit = limits.INSTRUCTIONS.value
        self.serials = count(1)
        # Longer than any such run in the text, so that names made with it are free.
        longest = max(map(len, re.findall(r"\.inline_*", scanner.text)), default=0)
        self.unnamed_mark = ".inline".ljust(longest + 1, "_")

    def module(self) -> Module:
        scanner = self.scanner
        name = "module"
        start = self.scanner.position
        attributes: dict[str, Any] = {}
        if scanner.match(_HLO_MODULE):
            name = self._module_name()
            readers: dict[str, _Reader] = {"entry_computation_layout": self._entry_layout}
            readers |= dict.fromkeys(("replica_count", "num_partitions"), self._device_count)
            attributes = self._attributes("a module", readers, _MODULE_ANNOTATIONS)
        tables = self._source_tables()
        entry = self._computations()
        signature = attributes.pop("entry_computation_layout", None)
        try:
            module = make_module(name, list(self.computations.values()), entry, signature, attributes, tables)
            return with_sharding_ops(module, lambda error, each: scanner.locate(error, self.starts.get(each, start)))
        except Error as error:
            raise scanner.locate(error, start) from None

    def _module_name(self) -> str:
        has_colon = self.scanner.peek(_NAME_AND_COLON)
        name = self._name("the module's name")
        if has_colon:
            self.scanner.expect(":")
        return name

    def _device_count(self) -> str:
        number = self.scanner.integer()
        if number < 1:
            raise Error(f"a count of devices must be at least 1, not {number}")
        return str(number)

    def _entry_layout(self) -> tuple[tuple[Shape, ...], Shape]:
        scanner = self.scanner
        scanner.expect("{")
        parameters = scanner.sequence("(", lambda: read_shape(scanner))
        scanner.expect("->")
        result = read_shape(scanner)
        scanner.expect("}")
        return parameters, result

    def _source_tables(self) -> str:
        scanner = self.scanner
        lines = []
        while heading := scanner.match(_TABLE_NAME):
            lines += ["", heading[0].strip()]
            while row := scanner.match(_TABLE_ROW):
                lines.append(f"{row[0].strip()} {scanner.raw_value()}")
        return "\n".join(lines).strip()

    def _computations(self) -> Computation:
        """Read them all, and return the entry."""
        scanner = self.scanner
        if scanner.at_end:
            raise scanner.error("the module has no computation", len(scanner.text.rstrip()))
        if scanner.peek(_INSTRUCTION):
            raise scanner.error("an instruction must be inside a computation: write ENTRY main { ... } around it")
        entry = None
        last = None
        while not scanner.at_end:
            start = scanner.position
            is_entry = scanner.match(_ENTRY)
            if is_entry and entry:
                raise scanner.error(f"the module has two ENTRY computations; the first is {entry.name}", start)
            last = self._computation()
            if is_entry:
                entry = last
        assert last is not None
        return entry or last

    def _computation(self) -> Computation:
        scanner = self.scanner
        start = self.scanner.position
        self._refuse_misspelt_keyword()
        name = self._name("a computation's name")
        if name in self.computations:
            raise scanner.error(f"two computations are called {name}", start)
        result = None
        if scanner.sees("("):
            scanner.sequence("(", self._signature_parameter)
            scanner.expect("->")
            result = read_shape(scanner)
        scope = self._body(name)
        annotations = self._attributes("a computation", {}, ("execution_thread",))
        computation = self._finish(scope, start, annotations)
        if result and not compatible(result, computation.root.shape):
            raise scanner.error(f"{name} is declared to return {result}, but returns {computation.root.shape}", start)
        return computation

    def _signature_parameter(self) -> None:
        self.scanner.require(_NAME, "a parameter's name")
        self.scanner.expect(":")
        read_shape(self.scanner)

    def _body(self, name: str) -> _Scope:
        scanner = self.scanner
        scope = _Scope(name)
        scanner.expect("{", f"to open the computation {name}")
        self.scopes.append(scope)
        while not scanner.take("}"):
            if scanner.at_end:
                raise scanner.unexpected(f"'}}' to close the computation {name}")
            self._named_instruction(scope)
        return self.scopes.pop()

    def _finish(self, scope: _Scope, start: int, annotations: dict[str, str]) -> Computation:
        try:
            if not scope.instructions:
                raise Error(f"the computation {scope.name} has no instruction")
            root = scope.root or scope.instructions[-1]
            self.computations[scope.name] = make_computation(scope.name, scope.instructions, root, annotations)
        except Error as error:
            raise self.scanner.locate(error, start) from None
        return self.computations[scope.name]

    def _named_instruction(self, scope: _Scope) -> None:
        scanner = self.scanner
        start = self.scanner.position
        is_root = scanner.match(_ROOT)
        if is_root and scope.root:
            raise scanner.error(f"{scope.name} has two ROOT instructions; the first is {scope.root.name}", start)
        self._refuse_misspelt_keyword()
        name = self._name("an instruction's name")
        if name in scope.by_name:
            raise scanner.error(f"two instructions are called {name}", start)
        scanner.expect("=", f"after the instruction's name, {name}")
        shape = read_shape(scanner) if scanner.peek(STARTS_SHAPE) else None
        scope.by_name[name] = self._instruction(name, shape)
        if is_root:
            scope.root = scope.by_name[name]

    def _instruction(self, name: str | None, shape: Shape | None) -> Instruction:
        """From the opcode on. One with no name is nested in another, and has no attributes."""
        scanner = self.scanner
        scope = self.scopes[-1]
        start = self.scanner.position
        try:
            self.instruction_count += 1
            if self.instruction_count > self.instruction_limit:
                raise CircumstanceError(limits.INSTRUCTIONS.refusal(self.instruction_count))
            opcode = scanner.word("an opcode")
            wrapped, phase = asynchronous.split_opcode(opcode)
            op = ops.named(f"async-{phase}" if wrapped else opcode)
            operands, attributes = self._parenthesized(op, shape)
            written = asynchronous.as_written(wrapped) if wrapped and phase == "start" else op
            annotations = self._instruction_attributes(written) if name and scanner.sees(",") else {}
            attributes |= {key: annotations.pop(key) for key in written.attributes if key in annotations}
            if wrapped and phase == "start":
                inner = asynchronous.wrap(self._new_name("wrapped"), wrapped, shape, operands, attributes, annotations)
                self.computations[inner.name] = inner
                attributes = {"calls": inner}
                annotations = {key: text for key, text in annotations.items() if key not in wrapped.annotations}
            asynchronous.check_chain(op, wrapped, operands)
            repeated = annotations.pop("calls", None) if op.has(_FOLLOWS_A_START) else None
            instruction = make_instruction(
                name or self._new_name(op.name), op, shape, operands, attributes, annotations
            )
            self._follow_call(instruction, repeated)
        except Error as error:
            raise scanner.locate(error, start) from None
        scope.instructions.append(instruction)
        self.starts[instruction] = start
        return instruction

    def _follow_call(self, instruction: Instruction, repeated: Computation | None) -> None:
        """Older text repeats `calls` on an update and a done. It says nothing new, so it is checked and dropped."""
        if instruction.op.has(Trait.STARTS_A_CALL):
            self.started[instruction] = instruction.callees[0]
        elif instruction.op.has(_FOLLOWS_A_START):
            started = self.started[instruction] = self.started[instruction.operands[0]]
            if repeated is not None and repeated is not started:
                raise Error(f"{instruction.op.name} calls {repeated.name}, but its start calls {started.name}")

    def _parenthesized(self, op: Op, shape: Shape | None) -> tuple[tuple[Instruction, ...], dict[str, object]]:
        scanner = self.scanner
        if not op.has(_HOLDS_NO_OPERANDS):
            return scanner.sequence("(", self._operand), {}
        if shape is None:
            raise Error(f"a {op.name} needs its shape, as in f32[] {op.name}(0)")
        scanner.expect("(")
        attributes: dict[str, object] = {}
        if op.has(Trait.CONSTANT):
            attributes["value"] = read_literal(scanner, shape)
        else:
            attributes["number"] = self._parameter_number()
        scanner.expect(")", f"to close the {op.name}")
        return (), attributes

    def _parameter_number(self) -> int:
        number = self.scanner.integer()
        taken = self.scopes[-1].parameter_numbers
        if number in taken:
            raise Error(f"two parameters are numbered {number}")
        taken.add(number)
        return number

    def _operand(self) -> Instruction:
        scanner = self.scanner
        start = self.scanner.position
        shape = read_shape(scanner) if scanner.peek(STARTS_SHAPE) else None
        if scanner.peek(_CALL):
            return scanner.nested(lambda: self._instruction(None, shape))
        operand = self._defined_instruction()
        if shape and not compatible(shape, operand.shape):
            raise scanner.error(f"the operand is written as {shape}, but {operand.name} is {operand.shape}", start)
        return operand

    def _defined_instruction(self) -> Instruction:
        start = self.scanner.position
        name = self._name("an operand's name")
        known = self.scopes[-1].by_name
        if name not in known:
            hint = suggestion(name, list(known)[-1000:])
            raise self.scanner.error(f"{name} is not defined before this use{hint}", start)
        return known[name]

    def _instruction_attributes(self, op: Op) -> dict[str, Any]:
        readers: dict[str, _Reader] = {name: partial(kind.read, self.scanner) for name, kind in op.attributes.items()}
        readers["control-predecessors"] = self._predecessors
        if op.has(_FOLLOWS_A_START):
            readers["calls"] = self._callee
        return self._attributes(op.name, readers, (*_INSTRUCTION_ANNOTATIONS, *op.annotations))

    def _predecessors(self) -> str:
        predecessors = self.scanner.sequence("{", self._defined_instruction)
        return "{" + ", ".join(f"%{each.name}" for each in predecessors) + "}"

    def _attributes(self, owner: str, readers: Mapping[str, _Reader], kept_as_text: Iterable[str]) -> dict[str, Any]:
        scanner = self.scanner
        found = {}
        while scanner.take(","):
            start = scanner.position
            name, space = scanner.require(_ATTRIBUTE_NAME, "an attribute such as dimensions={0}").groups()
            if name not in readers and name not in kept_as_text:
                hint = suggestion(name, [*readers, *kept_as_text])
                raise scanner.error(f"{owner} has no attribute '{name}'{hint}", start)
            if space:
                raise scanner.error(f"no space may stand between the attribute {name} and its '='", start)
            if name in found:
                raise scanner.error(f"the attribute {name} is given twice", start)
            try:
                found[name] = readers.get(name, scanner.raw_value)()
            except Error as error:
                raise scanner.locate(error, start) from None
        return found

    def _callee(self) -> Computation:
        scanner = self.scanner
        start = self.scanner.position
        if scanner.sees("{"):
            return self._finish(scanner.nested(lambda: self._body(self._new_name("region"))), start, {})
        name = self._name("a computation's name")
        if any(scope.name == name for scope in self.scopes):
            raise scanner.error(f"the computation {name} calls itself", start)
        if name not in self.computations:
            hint = suggestion(name, list(self.computations)[-1000:])
            raise scanner.error(f"the computation {name} is not defined before this use{hint}", start)
        return self.computations[name]

    def _name(self, wanted: str) -> str:
        scanner = self.scanner
        found = scanner.require(_NAME, wanted)
        percent, name = found.groups()
        if name in element_types.BY_NAME or (not percent and name in _KEYWORDS):
            raise scanner.error(f"expected {wanted}, but '{name}' is a reserved word", found.start())
        if not percent and scanner.text.startswith("=", found.end(2)):
            raise scanner.error(f"put a space between {name} and '='; without one it is an attribute", found.start())
        return name

    def _refuse_misspelt_keyword(self) -> None:
        found = self.scanner.peek(_MISSPELT_KEYWORD)
        if found:
            keyword = next(word for word in _KEYWORDS if word.lower() == found[1].lower())
            cause = f"{keyword} cannot stand here" if keyword == found[1] else f"write '{found[1]}' as {keyword}"
            raise self.scanner.error(cause)

    def _new_name(self, stem: str) -> str:
        return f"{stem}{self.unnamed_mark}{next(self.serials)}"
