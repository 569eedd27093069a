"""An op as contexts and sizes take it: a few forms, each for any element type and any sizes of its axes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from numpy.random import Generator

from cases.case import Content
from cases.contexts.ops import values
from cases.contexts.ops.values import Maker, Sign
from cases.contexts.transforms.record import Need
from cases.contexts.type_classes import CLASSES, PACKED, members
from reference import Module
from reference.ir.element_types import BY_NAME, Array, ElementType, Kind
from reference.ir.op import OpClass
from reference.ir.shapes import ArrayShape, Dims
from reference.ops import OPS
from reference.transforms.tensors import S32, Tensor, building, parameter

USUAL = Need.OPERANDS | Need.FREEDOM | Need.ZEROS | Need.FUSION
_SHORT = 33
# From this size on, a collective has two devices and not four.
_LONG_FOR_FOUR = 2**17


class Operands:
    """Makes a program's parameters, and remembers how to draw their values."""

    def __init__(self, element: ElementType, devices: int) -> None:
        self.type = element
        self.devices = devices
        self.makers: list[tuple[Maker, ArrayShape]] = []

    def of(self, *dims: int, maker: Maker = values.ordinary, element: ElementType | None = None) -> Tensor:
        shape = ArrayShape(element or self.type, dims)
        self.makers.append((maker, shape))
        tensor: Tensor = parameter(shape)
        return tensor

    def index_type(self, length: int) -> ElementType:
        """The data's own type if that can index an axis of this length, so that index types vary too."""
        if self.type.is_integer and self.type.bits >= 8 and 2 * length < self.type.highest:
            return self.type
        return S32 if 2 * length < S32.highest else BY_NAME["s64"]

    def drawn(self, random: Generator, sign: Sign) -> list[Array]:
        leading: Dims = (self.devices,) if self.devices > 1 else ()
        return [maker(random, shape.type, leading + shape.dims, sign) for maker, shape in self.makers]


# It takes `Operands`, and the size of each of its axes by name. Their defaults are its usual sizes.
Form: TypeAlias = Callable[..., Tensor | Sequence[Tensor]]


@cache
def axes_of(form: Form) -> Mapping[str, int]:
    keywords = inspect.signature(form).parameters.values()
    return {
        each.name: each.default for each in keywords if each.kind is each.KEYWORD_ONLY and type(each.default) is int
    }


class Sized(NamedTuple):
    form: Form
    sizes: Mapping[str, int]  # The axes that differ from the usual.


class Unfilled(NamedTuple):
    """A program whose inputs are not drawn yet."""

    module: Module
    operands: Operands

    def filled(self, random: Generator, signs: Sequence[Sign]) -> Content:
        """With a run for each sign."""
        distinct = signs if self.operands.makers else signs[:1]
        return Content(self.module, [self.operands.drawn(random, sign) for sign in distinct])


@dataclass(frozen=True, eq=False)
class Subject:
    opcode: str
    forms: Sequence[Form]
    offers: Need = USUAL
    kinds: Kind = Kind.ANY  # It takes no more than its op does, in any case.
    least_bits: int = 0
    takes_packed: bool = False
    longest: Mapping[str, int] = field(default_factory=dict)  # For axes whose cost grows faster than their size.
    summed: Sequence[str] = ()  # The axes along which it adds up terms.
    is_collective: bool = False
    is_costly: bool = False  # Beside a long axis, its others then have size 1.

    @cached_property
    def axes(self) -> Sequence[str]:
        """The first is the one that the op works along."""
        return list(dict.fromkeys(axis for form in self.forms for axis in axes_of(form)))

    @cached_property
    def classes(self) -> Sequence[str]:
        """Those of `type_classes` that it takes."""
        return [name for name in CLASSES if self.types_in(name)]

    @cached_property
    def is_elementwise(self) -> bool:
        return OPS[self.opcode].is_elementwise

    @cached_property
    def _types(self) -> Mapping[str, Sequence[ElementType]]:
        op = OPS[self.opcode]

        def takes(element: ElementType) -> bool:
            return op.takes(element) and element.kind in self.kinds and element.part.bits >= self.least_bits

        names = [name for name in CLASSES if self.takes_packed or name not in PACKED]
        return {name: list(filter(takes, members(name))) for name in names}

    def types_in(self, class_name: str) -> Sequence[ElementType]:
        return self._types.get(class_name, ())

    def reaches(self, axis: str, size: int) -> bool:
        return size <= self.longest.get(axis, size)

    def is_cheap(self, axis: str, size: int, element: ElementType) -> bool:
        """A long sum in a narrow type is sparse, and takes many probes. A long loop or window takes many steps."""
        is_narrow_sum = axis in self.summed and element.bits < 32
        return size <= _SHORT or (self.reaches(axis, 2**16) and not is_narrow_sum)

    def signs(self) -> Sequence[Sign]:
        """Runs of one sign tell more only of an op that compares elements, or whose indices may miss."""
        op = OPS[self.opcode]
        compares = op.op_class is OpClass.DISCRETE or "to_apply" in op.attributes or "select" in op.attributes
        return list(Sign) if op.indices or (compares and not self.is_elementwise) else [Sign.MIXED]

    def side_by_side(self, element: ElementType, parts: Sequence[Sized], most_devices: int = 4) -> Unfilled:
        """One program of several forms, each with its own parameters and results."""
        longest = max(size for part in parts for size in part.sizes.values())
        has_four = longest < _LONG_FOR_FOUR and most_devices >= 4
        devices = (4 if has_four else 2) if self.is_collective else 1
        operands = Operands(element, devices)
        with building(self.opcode) as b:
            results: list[Tensor] = []
            for form, sizes in parts:
                found = form(operands, **{axis: size for axis, size in sizes.items() if axis in axes_of(form)})
                results += [found] if isinstance(found, Tensor) else found
            roots = [each.operand for each in results]
            module = b.build(roots[0] if len(roots) == 1 else b.tuple(*roots))
        if self.is_collective:
            module = replace(module, annotations={"replica_count": str(devices)})
        return Unfilled(module, operands)
