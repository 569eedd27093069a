"""The record of a graph op: its signature, its direct definition if it has one, and its lowering to HLO.

A signature lists types, as in `T Tidx! -> output:T`. Each is an element type, `resource` or a type attribute, which
may have a default: `out_type=s32`. `N*T` is a list whose length is the attribute N, and `T...` a list of types.
`!` marks an input whose value must be known when the graph is legalized.
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from reference.base import limits
from reference.base.errors import Error, counted, suggestion
from reference.graph.attributes import check_kinds
from reference.graph.graph import RESOURCE, Type
from reference.ir.element_types import BY_NAME, ElementType, Kind

Definition = Callable[..., Any]
# A node's attributes by name. Each op knows the types of its own.
Attributes: TypeAlias = dict[str, Any]
REQUIRED = inspect.Parameter.empty

_ARGUMENT = re.compile(r"(?:(\w+):)?(?:(\w+)\*)?(\w+)(?:=(\w+))?(\.\.\.)?(!)?")
# TensorFlow's names for the types of indices, axes and sizes.
_INDEX_TYPE = re.compile(r"Index|TI|Tk|T(idx|indices|index|axis|shape|len|numsegments|seed|shift|block_shape|crops)")


class Argument(NamedTuple):
    name: str
    length: str
    type: str
    default: str
    is_mixed: str
    is_constant: str

    @property
    def is_list(self) -> bool:
        return bool(self.length or self.is_mixed)

    @property
    def fixed_type(self) -> Type | None:
        return RESOURCE if self.type == RESOURCE else BY_NAME.get(self.type)

    def types(self, attributes: Attributes) -> list[Type]:
        for name in filter(None, (self.length, "" if self.fixed_type else self.type)):
            if name not in attributes:
                raise Error(f"it needs the attribute {name}")
        given: Any = self.fixed_type or attributes[self.type]
        if self.length:
            limits.INSTRUCTIONS.check(attributes[self.length])
        if self.is_mixed:
            return list(given)
        count = attributes[self.length] if self.length else 1
        return [given] * count


@dataclass
class GraphOp:
    name: str
    inputs: Sequence[Argument]
    outputs: Sequence[Argument]
    kinds: Kind  # Of the main type.
    define: Definition | None = None
    lower: Definition | None = None
    is_random: bool = False  # Its inputs do not fix its result.

    @property
    def main_type(self) -> str:
        """The attribute T; in an op that has none but takes only some kinds, its first type attribute."""
        names = [each.type for each in self.inputs if not each.fixed_type]
        return names[0] if names and "T" not in names and self.kinds != Kind.ANY else "T"

    @property
    def is_stateful(self) -> bool:
        """Such a node runs even if no output needs it. A list of types may hold a resource."""
        return any(each.type == RESOURCE or each.is_mixed for each in self.inputs)

    def grouped(self, values: Sequence[object]) -> list[Any]:
        """One entry for each input of the signature: a value, or a list of them."""
        lists = sum(each.is_list for each in self.inputs)
        spare = len(values) - (len(self.inputs) - lists)
        left_over = spare % lists if lists else spare
        if spare < 0 or left_over:
            wanted = counted(len(self.inputs) - lists, "input")
            if lists:
                wanted += " besides its lists"
            raise Error(f"it takes {wanted}, but is given {len(values)}")
        remaining = iter(values)
        return [
            [next(remaining) for _ in range(spare // lists)] if each.is_list else next(remaining)
            for each in self.inputs
        ]

    def bound(self, types: Sequence[Type], given: Mapping[str, object]) -> Attributes:
        """The attributes, with those that the inputs' types imply."""
        attributes: Attributes = dict(given)
        check_kinds(attributes)
        for argument, found in zip(self.inputs, self.grouped(types), strict=True):
            found = found if argument.is_list else [found]
            if argument.length:
                attributes.setdefault(argument.length, len(found))
            if not argument.fixed_type and (found or argument.is_mixed):
                attributes.setdefault(argument.type, found if argument.is_mixed else found[0])
            wanted = argument.types(attributes)
            if wanted != found:
                raise Error(f"an input is {', '.join(map(str, found))}, but must be {', '.join(map(str, wanted))}")
            is_index = argument.type != self.main_type and _INDEX_TYPE.fullmatch(argument.type)
            if is_index and not all(isinstance(each, ElementType) and each.is_integer for each in found):
                raise Error(f"its {argument.type} is {found[0]}, but must be an integer type")
        for argument in self.outputs:
            if argument.default:
                attributes.setdefault(argument.type, BY_NAME[argument.default])
        main = attributes.get(self.main_type)
        if isinstance(main, ElementType) and main.kind not in self.kinds:
            raise Error(f"it does not take {main}")
        for each in self.output_types(attributes):
            if each != RESOURCE and not isinstance(each, ElementType):
                raise Error(f"HLO has no type {each}")
        return attributes

    def output_types(self, attributes: Attributes) -> list[Type]:
        return [each for argument in self.outputs for each in argument.types(attributes)]

    def output_names(self, attributes: Attributes) -> list[tuple[str, int]]:
        return [(each.name, index) for each in self.outputs for index in range(len(each.types(attributes)))]


GRAPH_OPS: dict[str, GraphOp] = {}


def named(name: str) -> GraphOp:
    if name not in GRAPH_OPS:
        raise Error(f"the op {name} cannot be evaluated or lowered to HLO{suggestion(name, GRAPH_OPS)}")
    return GRAPH_OPS[name]


def _declare(name: str, signature: str, kinds: Kind) -> GraphOp:
    inputs, outputs = (
        [Argument(*_ARGUMENT.findall(word)[0]) for word in side.split()] for side in signature.split("->")
    )
    GRAPH_OPS[name] = GraphOp(name, inputs, outputs, kinds)
    return GRAPH_OPS[name]


def direct(names: str, signature: str, kinds: Kind = Kind.ANY) -> Callable[[Definition], Definition]:
    """Declare ops, with their meaning on arrays. The results are converted to the signature's types."""

    def register(define: Definition) -> Definition:
        for name in names.split():
            _declare(name, signature, kinds).define = define
        return define

    return register


def lowering(
    names: str, signature: str = "", kinds: Kind = Kind.ANY, is_random: bool = False
) -> Callable[[Definition], Definition]:
    """Give ops their lowering. With a signature, it declares them, and the lowering is their meaning."""

    def register(lower: Definition) -> Definition:
        for name in names.split():
            op = _declare(name, signature, kinds) if signature else GRAPH_OPS[name]
            op.lower = lower
            op.is_random = is_random
        return lower

    return register


def shared(names: str, signature: str, kinds: Kind = Kind.ANY) -> Callable[[Definition], Definition]:
    """Declare ops that touch no element, so that one function serves for arrays and for HLO."""
    return lambda function: lowering(names)(direct(names, signature, kinds)(function))


@cache
def keywords_of(function: Definition) -> dict[str, object]:
    """A function takes attributes as keyword-only parameters. For each: its default, or REQUIRED."""
    parameters = inspect.signature(function).parameters.values()
    return {each.name: each.default for each in parameters if each.kind is each.KEYWORD_ONLY}
