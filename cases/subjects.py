"""What a case is about: an op and a type. Reports, expectations and the smoke tier go by these."""

import zlib
from collections.abc import Sequence

from cases.case import Case
from reference import Module
from reference.ir.element_types import BY_NAME
from reference.ir.module import Instruction
from reference.ir.op import STABLEHLO_OPS
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.ops import OPS

# Two families are named after their op.
_FAMILY_OPS = {"fusion": "fusion", "reduce_window": "reduce-window"}
# HLO's names for StableHLO's ops, where they differ by more than a hyphen.
_IN_HLO = {
    "broadcast_in_dim": "broadcast",
    "case": "conditional",
    "chlo.top_k": "topk",
    "dot_general": "dot",
    "if": "conditional",
    "optimization_barrier": "opt-barrier",
}
_PLUMBING = Trait.PARAMETER | Trait.CONSTANT | Trait.PACKS | Trait.UNPACKS
_SLOW = ("large", "long")
_TOO_UNUSUAL_FOR_SMOKE = (*_SLOW, "empty")


def built_in_subject(case_id: str) -> tuple[str, str]:
    family, name, *rest = case_id.split("/")
    type_name = next((part for part in rest if part in BY_NAME), "")
    if family == "stablehlo":
        return _opcode_of(name), type_name
    return _FAMILY_OPS.get(family, name), type_name


def _opcode_of(name: str) -> str:
    """Of a StableHLO op. If HLO has none of the same meaning, it is the name that a case file's op would have."""
    opcode = _IN_HLO.get(name) or name.removeprefix("chlo.").replace("_", "-")
    if opcode in OPS:
        return opcode
    return f"stablehlo.{name}" if f"stablehlo.{name}" in STABLEHLO_OPS else name


def program_subject(module: Module) -> tuple[str, str]:
    """The op is left empty if the entry computation has several."""
    working = working_instructions(module)
    names = {each.op.name for each in working}
    opcode = names.pop() if len(names) == 1 else ""
    typical = working[0] if len(working) == 1 else module.entry.root
    return opcode, _type_of(typical)


def working_instructions(module: Module) -> list[Instruction]:
    """Those of the entry that do more than bring values in and out; or else its root."""
    return [each for each in module.entry.live if not _is_plumbing(each)] or [module.entry.root]


def _is_plumbing(instruction: Instruction) -> bool:
    return instruction.op.has(_PLUMBING) or instruction.op is OPS["broadcast"]


def pairs_used(module: Module) -> list[str]:
    """Each "op/type" of the program."""
    return sorted({f"{each.op.name}/{_type_of(each)}" for each in module.instructions()})


def _type_of(instruction: Instruction) -> str:
    """As in built-in ids: the type of the data that goes in, if any does."""
    chooses = instruction.op.has(Trait.BRANCHES) or instruction.op is OPS["select"]
    data = () if chooses else instruction.operands
    shapes = leaves(*(each.shape for each in data), instruction.shape)
    return shapes[0].type.name if shapes else ""


def smoke_tier(cases: Sequence[Case]) -> list[Case]:
    """Of the built-in cases, one for each op of each family, on f32 where it has any. An HLO op gets a second type.

    A family may pick its own cases instead.
    """
    groups: dict[tuple[str, str], list[Case]] = {}
    for case in filter(_may_be_smoke, cases):
        family, name, *_ = case.id.split("/")
        # Two of StableHLO's ops may be one of HLO's, and each needs a case.
        opcode = name if family == "stablehlo" else built_in_subject(case.id)[0]
        groups.setdefault((family, opcode), []).append(case)
    chosen = set()
    for (_, opcode), group in groups.items():
        # By a hash, so that types and shapes vary, and a new case displaces few others.
        group.sort(key=lambda case: zlib.crc32(case.id.encode()))
        first = next((case for case in group if _type_name(case) == "f32"), group[0])
        chosen.add(first.id)
        if opcode in OPS:
            second = next((case for case in group if _type_name(case) != _type_name(first)), first)
            chosen.add(second.id)
    return [case for case in cases if case.id in chosen or case.is_smoke]


def _may_be_smoke(case: Case) -> bool:
    return case.may_be_smoke and not case.refusal and not any(word in case.id for word in _TOO_UNUSUAL_FOR_SMOKE)


def is_typical(case: Case) -> bool:
    """Whether it is small, and among its family's plain cases or those that the family picked to stand for it."""
    if case.is_smoke:
        return True
    is_plain = case.may_be_smoke or case.id.startswith("stablehlo/")
    return is_plain and not case.refusal and not any(word in case.id for word in _SLOW)


def _type_name(case: Case) -> str:
    return built_in_subject(case.id)[1]
