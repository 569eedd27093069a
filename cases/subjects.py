"""What a case is about: an op and a type. Reports, expectations and the smoke tier go by these."""

import zlib
from collections.abc import Sequence

from cases.case import Case
from reference import Module
from reference.ir.element_types import BY_NAME
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ops import OPS

# Two families are named after their op.
_FAMILY_OPS = {"fusion": "fusion", "reduce_window": "reduce-window"}
_PLUMBING = {"parameter", "constant", "tuple", "get-tuple-element", "broadcast"}


def built_in_subject(case_id: str) -> tuple[str, str]:
    family, name, *rest = case_id.split("/")
    return _FAMILY_OPS.get(family, name), next((part for part in rest if part in BY_NAME), "")


def program_subject(module: Module) -> tuple[str, str]:
    """The op is left empty if the entry computation has several."""
    working = [each for each in module.entry.live if each.op.name not in _PLUMBING] or [module.entry.root]
    names = {each.op.name for each in working}
    return names.pop() if len(names) == 1 else "", _type_of(working[0] if len(working) == 1 else module.entry.root)


def pairs_used(module: Module) -> list[str]:
    """Each "op/type" of the program."""
    return sorted({f"{each.op.name}/{_type_of(each)}" for each in module.instructions()})


def _type_of(instruction: Instruction) -> str:
    """As in built-in ids: the type of the data that goes in, if any does."""
    chooses = instruction.op.name in ("select", "conditional")
    shapes = leaves(*(each.shape for each in instruction.operands if not chooses), instruction.shape)
    return shapes[0].type.name if shapes else ""


def smoke_tier(cases: Sequence[Case]) -> list[Case]:
    """Of the built-in cases, one for each op of each family, on f32 where it has any. An HLO op gets a second type."""
    groups: dict[tuple[str, str], list[Case]] = {}
    for case in cases:
        if case.may_be_smoke and not case.refusal and not any(word in case.id for word in ("large", "long", "empty")):
            groups.setdefault((case.id.partition("/")[0], built_in_subject(case.id)[0]), []).append(case)
    chosen = set()
    for group in groups.values():
        # By a hash, so that types and shapes vary, and a new case displaces few others.
        group.sort(key=lambda case: zlib.crc32(case.id.encode()))
        first = next((case for case in group if built_in_subject(case.id)[1] == "f32"), group[0])
        others = (case for case in group if built_in_subject(case.id)[1] != built_in_subject(first.id)[1])
        chosen |= {first.id, next(others, first).id if built_in_subject(first.id)[0] in OPS else first.id}
    return [case for case in cases if case.id in chosen]
