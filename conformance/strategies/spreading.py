"""Spreading a drawn program over devices: with shardings, or as a manual region."""

from dataclasses import replace
from itertools import count
from string import ascii_lowercase

import numpy as np
from numpy.random import Generator

from cases.building.demands import demands_of
from cases.case import Content
from cases.contexts.transforms.stage import is_plain, varied
from cases.sharding.annotating import LINE, SQUARE, Words, content_of, results_of, sharding_for, with_shardings
from cases.sharding.regions import in_region
from conformance.strategies.chance import one_of
from conformance.strategies.coverage import is_op, producer_of, working
from conformance.strategies.limits import Limits
from conformance.strategies.surroundings import Drawn
from reference import Error, Module
from reference.devices.grid import grid_of, listed_ids
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.sharding.shardy import Mesh, Sharding
from reference.ir.traits import Trait
from reference.transforms.flat_boundary import inner_annotations, with_flat_boundary
from reference.transforms.rewriting import rewrite
from reference.transforms.verifier import make_computation

_MESHES = (Mesh((("x", 2),)), LINE, SQUARE)
_MANUAL_SHARE = 0.25
# The reference computes a manual region once for each device.
_MOST_MANUAL_ELEMENTS = 2**18


def spread(drawn: Drawn, devices: int, limits: Limits, random: Generator) -> Drawn:
    """Over two or more devices; or as it is, if it has no such form. A per-device program becomes a manual region."""
    content = drawn.content
    # Fusions are made after partitioning.
    if not is_plain(content) or content.module.has(Trait.OWNS_CALLEE):
        return drawn
    own = grid_of(content.module).size
    meshes = [each for each in _MESHES if each.size <= devices and own in (1, each.size)]
    if not meshes:
        return drawn
    mesh = one_of(random, meshes)
    words = one_of(random, list(Words))
    module = _with_unique_names(with_flat_boundary(content.module))
    content = Content(replace(module, annotations=inner_annotations(module)), content.inputs)
    is_manual = own > 1 or random.random() < _MANUAL_SHARE
    try:
        found = (_manual if is_manual else _sharded)(content, mesh, words, random)
    except Error:  # Not every op has a form in StableHLO.
        return drawn
    if not found or not limits.admits_all_of(found.content.module):
        return drawn
    return Drawn(found.content, drawn.meetings | found.meetings)


def _with_unique_names(module: Module) -> Module:
    numbers = count()
    return rewrite(module, lambda each: replace(each, name=f"{each.op.name}.{next(numbers)}"))


def _rank(value: Instruction) -> int:
    """It is 0 for whatever cannot be split."""
    return value.shape.rank if isinstance(value.shape, ArrayShape) and value.shape.size else 0


def _sharded(content: Content, mesh: Mesh, words: Words, random: Generator) -> Drawn | None:
    """The compiler infers the shardings that are not stated."""
    module = content.module
    boundary = {*module.entry.parameters, *results_of(module)}
    inner_share = one_of(random, (0, 0.3, 1))
    arrays = [each for each in module.entry.live if _rank(each)]
    chosen = [each for each in arrays if random.random() < (0.8 if each in boundary else inner_share)]
    if not chosen:
        return None
    shardings = {each.name: _some_sharding(mesh, _rank(each), random) for each in chosen}
    users = [each for each in module.entry.live if not set(each.operands).isdisjoint(chosen)]
    touched = filter(is_op, (*map(producer_of, chosen), *users))
    sharded = content_of(with_shardings(module, shardings, words), mesh, words, content.inputs)
    return Drawn(sharded, frozenset((each.op.name, f"sharded-{words.value}") for each in touched))


def _some_sharding(mesh: Mesh, rank: int, random: Generator) -> Sharding:
    labels = ascii_lowercase[:rank]
    layout = dict.fromkeys(labels, "")
    for place in random.permutation(len(mesh.axes)):
        if random.random() < 0.85:
            layout[one_of(random, labels)] += mesh.axes[place][0]
    return sharding_for(mesh, labels, layout)


def _manual(content: Content, mesh: Mesh, words: Words, random: Generator) -> Drawn | None:
    """The program is what each device runs, for one of its results. Shards lie along the first axis."""
    module = content.module
    is_large = sum(each.size for each in leaves(*module.parameter_shapes, module.result_shape)) > _MOST_MANUAL_ELEMENTS
    if is_large or not module.parameter_shapes or module.has(Trait.READS_DEVICE_ID):
        return None
    entry = _between_partitions(module).entry
    arrays = [each for each in (entry.root.operands if entry.root.is_tuple else [entry.root]) if _rank(each)]
    if not arrays:
        return None
    body = _returning(entry, one_of(random, arrays))
    axes = tuple(name for name, _ in mesh.axes)

    def along_first_axis(value: Instruction) -> Sharding:
        labels = ascii_lowercase[: leaves(value.shape)[0].rank]
        return sharding_for(mesh, labels, {"a": "".join(axes)})

    region = in_region(body, list(map(along_first_axis, body.parameters)), along_first_axis(body.root), axes, words)
    runs = [list(map(_whole, _shards(module, run, mesh.size))) for run in map(list, content.inputs)]
    meetings = frozenset((each.op.name, f"manual-{words.value}") for each in working(body))
    return Drawn(content_of(region, mesh, words, runs), meetings)


def _between_partitions(module: Module) -> Module:
    """Its collectives count devices in place of replicas."""
    channels = count(1)

    def renumbered(instruction: Instruction) -> Instruction:
        if listed_ids(instruction) is None:
            return instruction
        attributes = {**instruction.attributes, "channel_id": next(channels)}
        if "use_global_device_ids" in attributes:
            attributes["use_global_device_ids"] = True
        if "replica_groups" in attributes and not attributes["replica_groups"]:
            attributes["replica_groups"] = (tuple(range(grid_of(module).size)),)
        return replace(instruction, attributes=attributes)

    return rewrite(module, renumbered)


def _returning(entry: Computation, result: Instruction) -> Computation:
    live = set(replace(entry, root=result).live)
    return make_computation("shard", [each for each in entry.instructions if each in live or each.is_parameter], result)


def _shards(module: Module, run: list[Array], devices: int) -> list[Array]:
    """Each argument, with a leading axis for the devices."""
    if grid_of(module).size > 1:
        return run
    pairs = zip(run, demands_of(module), strict=True)
    return [np.stack([varied(array, demand, device) for device in range(devices)]) for array, demand in pairs]


def _whole(shards: Array) -> Array:
    """A scalar cannot be split, so every device gets the first's."""
    return np.concatenate(list(shards)) if shards.ndim > 1 else np.asarray(shards[0])
