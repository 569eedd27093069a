"""StableHLO text from a template, which is the same text with less repetition.

    %x: T[2,3]                                  An argument. `T` is the case's element type.
    %c = constant [1, -Infinity] -> T[2]        A literal is JSON, whatever the type.
    %y = transpose %x, dims = [1, 0] -> T[3,2]  The dialect and the operands' types are left out.
    %r = negate %y                              So is a result's type, if it is the first operand's.
    return %r, %c                               With no `return`, the last op's results are returned.

`;` ends a line too. Regions open with `({` at the end of a line, and close with `})` at the start of one.
"""

import json
import re
from collections.abc import Mapping

from cases.building import inputs
from reference.formats.stablehlo.dense import dense_text
from reference.formats.stablehlo.types import tensor_type, type_text
from reference.ir.element_types import BY_NAME, ElementType
from reference.ir.shapes import ArrayShape

_TENSOR = re.compile(r"(?<![%\w])(\w+)\[([0-9,]*)\]")
_NAME = re.compile(r"%\w+")
_ARGUMENT = re.compile(r"(%\w+): (\S+?)(?:, |\):$|$)")
_OPERATION = re.compile(r'(.+?) = ("?)([\w.]+)(.*)')


def with_types(template: str, element: ElementType, quantized: Mapping[str, str]) -> str:
    """`R` is the type of a complex `T`'s parts. `quantized` names further types, such as "T:f32, 0.5:3"."""
    elements = {**BY_NAME, "T": element, "R": element.part}

    def written(found: re.Match[str]) -> str:
        name = found[1]
        dims = tuple(int(size) for size in found[2].split(",") if size)
        if name in quantized:
            return _quantized_type(quantized[name], element, dims)
        if name in elements:
            return type_text(ArrayShape(elements[name], dims))
        return found[0]

    return _TENSOR.sub(written, template)


def _quantized_type(parameters: str, element: ElementType, dims: tuple[int, ...]) -> str:
    """It holds no space, since ", " parts the types of a list."""
    sizes = "".join(f"{size}x" for size in dims)
    parameters = parameters.replace("T", element.name.replace("s", "i")).replace(" ", "")
    return f"tensor<{sizes}!quant.uniform<{parameters}>>"


def function_text(name: str, template: str) -> str:
    """Of a template whose types are written out."""
    function = _Function()
    for line in re.split(r"[;\n]", template):
        if line.strip():
            function.add(line.strip())
    return function.text(name)


class _Function:
    def __init__(self) -> None:
        self._types: dict[str, str] = {}
        self._arguments: list[str] = []
        self._lines: list[str] = []
        self._open: list[str] = []  # The first lines of the ops whose regions are being written.
        self._results: list[str] = []

    def text(self, name: str) -> str:
        visibility = "public" if name == "main" else "private"
        results = self._types_of(self._results)
        head = f"func.func {visibility} @{name}({', '.join(self._arguments)}) -> ({results}) {{"
        return "\n".join([head, *self._lines, f"return {', '.join(self._results)} : {results}", "}"])

    def add(self, line: str) -> None:
        if _ARGUMENT.match(line):
            self._types.update(_ARGUMENT.findall(line))
            self._arguments.append(line)
        elif line.startswith(("^", "}, {")):
            self._types.update(_ARGUMENT.findall(line))
            self._lines.append(line)
        elif line.startswith("return"):
            self._return(_NAME.findall(line))
        elif line.endswith("({"):
            self._open.append(line)
            self._lines.append(_with_dialect(line))
        elif line.startswith("})"):
            self._finish(self._open.pop(), "})", line.partition(" -> ")[2])
        elif " = constant " in line:
            self._constant(line)
        else:
            operation, _, results = line.partition(" -> ")
            self._finish(operation, _with_dialect(operation), results)

    def _types_of(self, names: list[str]) -> str:
        return ", ".join(self._types[name] for name in names)

    def _return(self, names: list[str]) -> None:
        if self._open:
            self._lines.append(f"stablehlo.return {', '.join(names)} : {self._types_of(names)}")
        else:
            self._results = names

    def _finish(self, operation: str, start: str, results: str) -> None:
        """Writes the line that ends the operation: `start`, and then its types."""
        defined, _, rest = operation.partition(" = ")
        operands = _NAME.findall(rest)
        results = results or self._types[operands[0]]
        self._results = _NAME.findall(defined)
        self._types.update(zip(self._results, results.split(", "), strict=True))
        if operands or rest.startswith('"'):
            self._lines.append(f"{start} : ({self._types_of(operands)}) -> ({results})")
        else:
            self._lines.append(f"{start} : {results}")

    def _constant(self, line: str) -> None:
        name, _, rest = line.partition(" = constant ")
        literal, _, result = rest.partition(" -> ")
        shape = tensor_type(result.removeprefix("tensor<").removesuffix(">"))
        assert isinstance(shape, ArrayShape)
        values = dense_text(inputs.typed(json.loads(literal), shape.type))
        stored = type_text(ArrayShape(shape.type, shape.dims))
        self.add(f'{name} = "constant"() <{{value = {values} : {stored}}}> -> {result}')


def _with_dialect(line: str) -> str:
    found = _OPERATION.fullmatch(line)
    assert found, line
    results, quote, name, rest = found.groups()
    dialect = "" if "." in name else "stablehlo."
    return f"{results} = {quote}{dialect}{name}{rest}"
