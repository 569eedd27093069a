"""HLO's shardings, such as `{devices=[2,1,2]<=[4] last_tile_dim_replicate}`. GSPMD's annotations are these too."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from reference.base.errors import Error, counted
from reference.ir.element_types import Array
from reference.ir.shapes import Dims
from reference.ir.syntax.replica_groups import read_iota, read_sizes
from reference.ir.syntax.scanner import Scanner

MANUAL = "manual"
REPLICATED = "replicated"


@dataclass(frozen=True)
class Tiling:
    """The devices form an array, with a dimension for each of the value's, and then one for each subgroup."""

    tiles: Dims = ()
    subgroups: tuple[tuple[str, int], ...] = ()  # Each one's kind and size.
    devices: tuple[int, ...] = ()  # None are listed if all are alike.
    is_manual: bool = False  # Whether each of those has a value of its own.

    @property
    def array(self) -> Array:
        return np.reshape(self.devices, (*self.tiles, *(size for _, size in self.subgroups)))

    def __str__(self) -> str:
        if not self.devices:
            return f"{{{MANUAL if self.is_manual else REPLICATED}}}"
        is_in_order = self.devices == tuple(range(len(self.devices)))
        order = f"<=[{len(self.devices)}]" if is_in_order else ",".join(map(str, self.devices))
        kinds = [kind for kind, _ in self.subgroups]
        ending = f" last_tile_dims={{{', '.join(kinds)}}}" if kinds else ""
        if kinds == [REPLICATED]:
            ending = " last_tile_dim_replicate"
        return f"{{devices=[{','.join(map(str, self.array.shape))}]{order}{ending}}}"

    def manual_groups(self, count: int) -> Array:
        """A row for each set of devices that holds one value together. `count` is the number of all devices."""
        kinds = [kind for kind, _ in self.subgroups]
        if MANUAL not in kinds:
            return np.arange(count).reshape((count, 1) if self.is_manual else (1, count))
        by_group = np.moveaxis(self.array, len(self.tiles) + kinds.index(MANUAL), 0)
        return by_group.reshape(len(by_group), -1)

    def window(self, device: int, dims: Dims) -> tuple[slice, ...]:
        """The part of an array that a device holds. The last tiles may be short, or empty."""
        if not self.devices:
            return tuple(slice(0, size) for size in dims)
        place = np.unravel_index(self.devices.index(device), self.array.shape)
        lengths = self.shard_dims(dims)
        starts = [int(index) * length for index, length in zip(place, lengths, strict=False)]
        return tuple(slice(start, start + length) for start, length in zip(starts, lengths, strict=True))

    def shard_dims(self, dims: Dims) -> Dims:
        """With the padding of an uneven split."""
        if not self.devices:
            return dims
        return tuple(-(-size // count) for size, count in zip(dims, self.tiles, strict=True))

    def check(self, rank: int, count: int) -> None:
        if self.devices and len(self.tiles) != rank:
            raise Error(f"the sharding {self} is for {counted(len(self.tiles), 'dimension')}, but the array has {rank}")
        if self.devices and len(self.devices) != count:
            raise Error(f"the sharding {self} is for {counted(len(self.devices), 'device')}, but there are {count}")


def tiling_of(devices: Array, kinds: tuple[str, ...]) -> Tiling:
    """The last dimensions of `devices` are subgroups of these kinds. It is written as plainly as XLA would."""
    rank = devices.ndim - len(kinds)
    subgroups = tuple((kind, size) for kind, size in zip(kinds, devices.shape[rank:], strict=True) if size > 1)
    if math.prod(devices.shape[:rank]) == 1 and len(subgroups) <= 1:
        return Tiling(is_manual=any(kind == MANUAL for kind, _ in subgroups))
    return Tiling(devices.shape[:rank], subgroups, tuple(map(int, devices.ravel())))


@lru_cache(maxsize=1024)
def parse_tilings(text: str) -> tuple[Tiling | None, ...]:
    """One, or one for each array of a tuple. None stands for a kind that spreads nothing, such as `maximal`."""
    scanner = Scanner(text, None)
    try:
        if text.removeprefix("{").lstrip().startswith(("{", "}")):
            tilings = scanner.sequence("{", lambda: _read(scanner))
        else:
            tilings = (_read(scanner),)
        if not scanner.at_end:
            raise scanner.unexpected("the end")
    except Error as error:
        raise type(error)(f"in the sharding {text[:80]}: {error.cause}") from None
    return tilings


def _read(scanner: Scanner) -> Tiling | None:
    if not scanner.sees("{"):
        raise scanner.unexpected("'{'")
    inside = Scanner(scanner.raw_value()[1:-1], None)
    if inside.take("devices="):
        return _read_tiled(inside)
    if inside.sees(REPLICATED) or inside.sees(MANUAL):
        return Tiling(is_manual=inside.sees(MANUAL))
    return None


def _read_tiled(scanner: Scanner) -> Tiling:
    dims = read_sizes(scanner)
    if scanner.take("<="):
        devices = [int(each) for each in read_iota(scanner)]
    else:
        devices = [scanner.integer()]
        while scanner.take(","):
            devices.append(scanner.integer())
    if sorted(devices) != list(range(math.prod(dims))):
        raise Error(f"it must name each of its {math.prod(dims)} devices once")
    kinds: tuple[str, ...] = ()
    if scanner.take("last_tile_dim_replicate"):
        kinds = (REPLICATED,)
    elif scanner.take("last_tile_dims="):
        kinds = scanner.sequence("{", lambda: scanner.word("a kind of subgroup"))
    rank = len(dims) - len(kinds)
    if rank < 0:
        raise Error("it has more subgroups than dimensions")
    return Tiling(dims[:rank], tuple(zip(kinds, dims[rank:], strict=True)), tuple(devices))
