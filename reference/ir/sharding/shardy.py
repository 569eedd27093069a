"""Shardy's meshes and shardings, such as `<@mesh, [{"x"}, {?}]>`.

https://openxla.org/shardy/sharding_representation
"""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from reference.base import limits
from reference.base.errors import Error, counted
from reference.ir.element_types import Array
from reference.ir.sharding.tiling import REPLICATED, Tiling, tiling_of
from reference.ir.syntax.scanner import STRING, Scanner, token

T = TypeVar("T")

_AXIS = token(r'"([^"\\\n]*+)"')
_NAME = rf"[\w.$\-]++|{STRING}"
_SYMBOL = token(f"@({_NAME})")
_MESH_KEY = token(rf"({_NAME})\s*=")
_MESH = token(r"(?:#sdy\.)?mesh(?=\s*<)")
_ONE = token(r"#sdy\.sharding(?=\s*<)")
_SEVERAL = token(r"#sdy\.sharding_per_value\s*<")
_PRIORITY = token(r"(p[0-9]{1,9})")


@dataclass(frozen=True)
class Mesh:
    axes: tuple[tuple[str, int], ...]
    device_ids: tuple[int, ...] = ()  # Empty if they are in order.

    @property
    def size(self) -> int:
        return math.prod(size for _, size in self.axes)

    def __str__(self) -> str:
        axes = ", ".join(f'"{name}"={size}' for name, size in self.axes)
        order = f", device_ids={list(self.device_ids)}" if self.device_ids else ""
        return f"<[{axes}]{order}>"


class Axis(NamedTuple):
    """An axis of a mesh, or a factor of one."""

    name: str
    part: tuple[int, int] | None = None  # The product of the factors before it, and its size.

    def __str__(self) -> str:
        return f'"{self.name}":({self.part[0]}){self.part[1]}' if self.part else f'"{self.name}"'


class Dimension(NamedTuple):
    axes: tuple[Axis, ...] = ()
    is_open: bool = False  # Whether the compiler may add axes.
    priority: str = ""

    def __str__(self) -> str:
        items = [*map(str, self.axes), *"?" * self.is_open]
        return f"{{{', '.join(items)}}}{self.priority}"


@dataclass(frozen=True)
class Sharding:
    mesh: Mesh
    dimensions: tuple[Dimension, ...]
    replicated: tuple[Axis, ...] = ()

    def __str__(self) -> str:
        """With the mesh written out, so that it needs no module."""
        return self.text(f"mesh{self.mesh}")

    def text(self, mesh: str) -> str:
        ending = f", replicated={{{', '.join(map(str, self.replicated))}}}" if self.replicated else ""
        return f"<{mesh}, [{', '.join(map(str, self.dimensions))}]{ending}>"

    @property
    def tiling(self) -> Tiling:
        return tiling_of(self.devices(), (REPLICATED,))

    def devices(self, only: Collection[str] | None = None) -> Array:
        """By their tile along each dimension, and then by all else. `only` names the axes that count."""
        spans = [
            [_span(self.mesh, axis) for axis in each.axes if only is None or axis.name in only]
            for each in self.dimensions
        ]
        used = [span for dimension in spans for span in dimension]
        ends = sorted({1, self.mesh.size, *(end for span in used for end in span)})
        factors = list(pairwise(ends))
        splitting = [span for span in used if span[0] != span[1]]
        are_apart = len(set(splitting)) == len(splitting) and set(splitting) <= set(factors)
        if not are_apart or any(high % low for low, high in factors):
            raise Error(f"the axes of the sharding {self} overlap")
        order = [factors.index(span) for span in splitting]
        order += [place for place in range(len(factors)) if place not in order]
        ids = np.array(self.mesh.device_ids if self.mesh.axes and self.mesh.device_ids else range(self.mesh.size))
        tiles = [math.prod(high // low for low, high in dimension) for dimension in spans]
        return ids.reshape([high // low for low, high in factors]).transpose(order).reshape([*tiles, -1])

    def check(self, rank: int) -> None:
        if len(self.dimensions) != rank:
            own = counted(len(self.dimensions), "dimension")
            raise Error(f"the sharding {self} is for {own}, but the array has {rank}")


def _span(mesh: Mesh, axis: Axis) -> tuple[int, int]:
    """The product of the mesh's factors before the axis, and of those up to its end."""
    before = 1
    for name, size in mesh.axes:
        if name == axis.name:
            earlier, own = axis.part or (1, size)
            if min(earlier, own) < 1 or size % (earlier * own):
                raise Error(f"{axis} is no part of an axis of size {size}")
            return before * earlier, before * earlier * own
        before *= size
    raise Error(f"the mesh {mesh} has no axis {axis}")


def parse_mesh(text: str) -> Mesh:
    return _parsed(text, _read_mesh)


def parse_meshes(text: str) -> dict[str, Mesh]:
    """Such as `{mesh = #sdy.mesh<["x"=2]>}`."""

    def entry(scanner: Scanner) -> tuple[str, Mesh]:
        return scanner.require(_MESH_KEY, "a mesh's name")[1].strip('"'), _read_mesh(scanner)

    return _parsed(text, lambda scanner: dict(scanner.sequence("{", lambda: entry(scanner))))


def parse_shardings(text: str, meshes: Mapping[str, Mesh]) -> tuple[Sharding, ...]:
    """One, or a list, with or without the attribute's name before it."""

    def read(scanner: Scanner) -> tuple[Sharding, ...]:
        is_wrapped = scanner.match(_SEVERAL)
        if not scanner.sees("["):
            scanner.match(_ONE)
            return (_read_sharding(scanner, meshes),)
        shardings = scanner.sequence("[", lambda: _read_sharding(scanner, meshes))
        if is_wrapped:
            scanner.expect(">")
        return shardings

    return _parsed(text, read)


@lru_cache(maxsize=1024)
def parse_written_out(text: str) -> tuple[Sharding, ...]:
    """What `written_out` gave."""
    return parse_shardings(text, {})


def written_out(shardings: Collection[Sharding]) -> str:
    return f"[{', '.join(map(str, shardings))}]"


def parse_axes(text: str) -> tuple[str, ...]:
    """Such as `{"x", "y"}`, or `#sdy<manual_axes{"x"}>`."""
    inside = text.removeprefix("#sdy<manual_axes").removesuffix(">")
    return _parsed(inside, lambda scanner: scanner.sequence("{", lambda: _read_name(scanner)))


def axes_text(names: Collection[str]) -> str:
    return "{" + ", ".join(f'"{name}"' for name in names) + "}"


def _parsed(text: str, read: Callable[[Scanner], T]) -> T:
    try:
        scanner = Scanner(text, None)
        result = read(scanner)
        if not scanner.at_end:
            raise scanner.unexpected("the end")
    except Error as error:  # Its place is in this text alone.
        raise type(error)(f"in {text[:80]}: {error.cause}") from None
    return result


def _read_name(scanner: Scanner) -> str:
    return scanner.require(_AXIS, "an axis's name in quotes")[1]


def _read_mesh(scanner: Scanner) -> Mesh:
    def axis() -> tuple[str, int]:
        name = _read_name(scanner)
        scanner.expect("=")
        return name, scanner.integer()

    scanner.match(_MESH)
    scanner.expect("<")
    axes = scanner.sequence("[", axis)
    ids: tuple[int, ...] = ()
    if scanner.take(","):
        scanner.expect("device_ids")
        scanner.expect("=")
        ids = scanner.sequence("[", scanner.integer)
    scanner.expect(">")
    limits.RANK.check(len(axes))
    if len(dict(axes)) < len(axes) or any(size < 1 for _, size in axes):
        raise Error("each axis of a mesh needs a name of its own, and a size of at least 1")
    mesh = Mesh(axes, ids)
    limits.DEVICES.check(mesh.size)
    if axes and ids and sorted(ids) != list(range(mesh.size)):
        raise Error(f"device_ids must name each of the mesh's {mesh.size} devices once")
    return mesh


def _read_sharding(scanner: Scanner, meshes: Mapping[str, Mesh]) -> Sharding:
    scanner.expect("<")
    symbol = scanner.match(_SYMBOL)
    if symbol and symbol[1].strip('"') not in meshes:
        raise Error(f"there is no mesh @{symbol[1]}")
    mesh = meshes[symbol[1].strip('"')] if symbol else _read_mesh(scanner)
    scanner.expect(",")
    dimensions = scanner.sequence("[", lambda: _read_dimension(scanner))
    limits.RANK.check(len(dimensions) - 1)
    replicated: tuple[Axis, ...] = ()
    while scanner.take(","):
        if scanner.sees("unreduced"):
            raise Error("an unreduced value stands for a sum that is still to be made, and is not read")
        scanner.expect("replicated")
        scanner.expect("=")
        replicated = scanner.sequence("{", lambda: _read_axis(scanner))
    scanner.expect(">")
    sharding = Sharding(mesh, dimensions, replicated)
    sharding.devices()  # It refuses axes that the mesh lacks, or that overlap.
    return sharding


def _read_dimension(scanner: Scanner) -> Dimension:
    items = scanner.sequence("{", lambda: None if scanner.take("?") else _read_axis(scanner))
    priority = scanner.match(_PRIORITY)
    return Dimension(tuple(filter(None, items)), None in items, priority[1] if priority else "")


def _read_axis(scanner: Scanner) -> Axis:
    name = _read_name(scanner)
    if not scanner.take(":"):
        return Axis(name)
    scanner.expect("(")
    before = scanner.integer()
    scanner.expect(")")
    return Axis(name, (before, scanner.integer()))
