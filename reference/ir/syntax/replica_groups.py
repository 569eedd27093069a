"""Groups of devices, in XLA's three spellings: `{{0,1},{2,3}}`, `[2,2]<=[4]` and `mesh['x'=2,'y'=2] {'y'}`."""

import math
from typing import TypeAlias

import numpy as np

from reference.base import limits
from reference.base.errors import Error
from reference.ir.element_types import Array
from reference.ir.syntax.attributes import INTEGERS, Attribute, list_of
from reference.ir.syntax.scanner import Scanner, token

Groups: TypeAlias = tuple[tuple[int, ...], ...]

ID_LISTS = list_of(INTEGERS)
_AXIS = token(r"""'([^']*)'|"([^"]*)"|([\w.]+)""")
_DEVICE_IDS = token(r",\s*device_ids=")


def _read(scanner: Scanner) -> Groups:
    if scanner.sees("{"):
        return ID_LISTS.read(scanner)
    if scanner.take("maximal_mesh[device_id="):
        only = scanner.integer()
        scanner.expect("]")
        scanner.sequence("{", lambda: _name(scanner))
        return ((only,),)
    if scanner.take("mesh"):
        return ID_LISTS.coerce(_read_mesh(scanner))
    dims = read_sizes(scanner)
    scanner.expect("<=")
    ids = read_iota(scanner)
    if len(dims) != 2 or math.prod(dims) != ids.size:
        raise Error(f"{list(dims)} must be the number and the size of groups that hold {ids.size} devices in all")
    return ID_LISTS.coerce(ids.reshape(dims))


def read_sizes(scanner: Scanner) -> tuple[int, ...]:
    """Of an array of devices."""
    return _sizes(scanner.sequence("[", scanner.integer))


def _sizes(sizes: tuple[int, ...]) -> tuple[int, ...]:
    if any(size < 1 for size in sizes):
        raise Error(f"each of the sizes {list(sizes)} must be at least 1")
    limits.RANK.check(len(sizes))
    limits.DEVICES.check(math.prod(sizes))
    return sizes


def read_iota(scanner: Scanner) -> Array:
    dims = read_sizes(scanner)
    order = tuple(range(len(dims)))
    if scanner.take("T("):
        scanner.move_to(scanner.text.rindex("(", 0, scanner.position))
        order = scanner.sequence("(", scanner.integer)
    if sorted(order) != list(range(len(dims))):
        raise Error(f"T{order} must name each of the {len(dims)} dimensions once")
    return np.arange(math.prod(dims)).reshape(dims).transpose(order).ravel()


def _name(scanner: Scanner) -> str:
    return "".join(filter(None, scanner.require(_AXIS, "an axis's name").groups()))


def _read_mesh(scanner: Scanner) -> Array:
    """Devices are in one group if they differ only along the listed axes, or parts of axes."""

    def read_axis() -> tuple[str, int]:
        name = _name(scanner)
        scanner.expect("=")
        return name, scanner.integer()

    def read_part() -> tuple[int, int]:
        """How far apart in the mesh its steps are, and how many it has."""
        name = _name(scanner)
        if name not in axes:
            raise Error(f"the mesh has no axis '{name}'")
        before = 1
        size = axes[name]
        if scanner.take(":"):
            before = math.prod(scanner.sequence("(", scanner.integer))
            size = scanner.integer()
        if min(before, size) < 1 or axes[name] % (before * size):
            raise Error(f"({before}){size} is no part of the axis '{name}', of size {axes[name]}")
        from_this_axis_on = list(axes.values())[list(axes).index(name) :]
        return math.prod(from_this_axis_on) // (before * size), size

    axes = dict(scanner.sequence("[", read_axis))
    sizes = _sizes(tuple(axes.values()))
    places = np.arange(math.prod(sizes))
    ids = places
    if scanner.match(_DEVICE_IDS):
        items = scanner.sequence("(", lambda: read_iota(scanner) if scanner.sees("[") else [scanner.integer()])
        ids = np.concatenate([np.zeros(0, int), *items])
    parts = scanner.sequence("{", read_part)
    _sizes(tuple(size for _, size in parts))
    firsts = places
    offsets = np.zeros(1, int)
    for step, size in parts:
        firsts = firsts[firsts // step % size == 0]
        offsets = np.add.outer(offsets, np.arange(size) * step).ravel()
    members = np.add.outer(firsts, offsets)
    if ids.size != places.size or not np.array_equal(np.sort(members, axis=None), places):
        raise Error(f"the axes and device ids must place each of the mesh's {places.size} devices once")
    return ids[members]


REPLICA_GROUPS = Attribute(_read, ID_LISTS.write, ID_LISTS.coerce)
