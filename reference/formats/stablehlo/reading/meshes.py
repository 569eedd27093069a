"""Replica groups that are given as axes of a mesh."""

from collections.abc import Mapping
from dataclasses import replace

from reference.base.errors import Error
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Operation
from reference.ir.shapes import Dims
from reference.ir.sharding.shardy import Mesh
from reference.ir.syntax.replica_groups import REPLICA_GROUPS
from reference.ir.syntax.scanner import Scanner


def with_listed_groups(operation: Operation, meshes: Mapping[str, Mesh]) -> Operation:
    """HLO has such groups too, so they are put in its spelling and read from that."""
    groups = operation.attributes.get("replica_groups")
    if not isinstance(groups, dict) or operation.target:
        return operation
    given = Given(groups)
    is_named = isinstance(given.any("mesh"), str)
    sizes, ids = _named_mesh(given.text("mesh"), meshes) if is_named else _inline_mesh(given.fields("mesh"))
    axes = ",".join(f'"{name}"={size}' for name, size in sizes.items())
    order = f", device_ids=({','.join(map(str, ids))})" if ids else ""
    parts = ",".join(map(_part, given.records("axes")))
    try:
        listed = REPLICA_GROUPS.read(Scanner(f"mesh[{axes}]{order} {{{parts}}}", None))
    except Error as error:
        raise type(error)(error.cause) from None  # Its place is in the text that was made here.
    return replace(operation, attributes={**operation.attributes, "replica_groups": listed})


def _inline_mesh(mesh: Given) -> tuple[dict[str, int], Dims]:
    sizes = {axis.text("name"): axis.integer("size") for axis in mesh.records("axes")}
    return sizes, mesh.integers("device_ids", ())


def _named_mesh(name: str, meshes: Mapping[str, Mesh]) -> tuple[dict[str, int], Dims]:
    if name not in meshes:
        raise Error(f"there is no mesh @{name}")
    return dict(meshes[name].axes), meshes[name].device_ids


def _part(axis: Given) -> str:
    name = f'"{axis.text("name")}"'
    if "sub_axis_info" not in axis:
        return name
    numbers = axis.integers("sub_axis_info")
    if len(numbers) != 2:
        raise Error("sub_axis_info must be written as (1)2 is")
    return f"{name}:({numbers[0]}){numbers[1]}"
