"""Whether a program is within what a backend declares, and if not, what the backend would have to add."""

from collections.abc import Sequence

from cases.case import Case, Content
from conformance.delivery.errors import ConversionError
from conformance.gate.drivers import lacking_for
from conformance.gate.needs import Needs, needs_of
from conformance.gate.sharded import NeedsPartitioner, as_runnable
from conformance.protocol import Capabilities
from reference import Error
from reference.devices.grid import grid_of
from reports.declared import Support
from reports.results import Lack, LackKind

_MOST_NAMED = 6


def is_inside(case: Case, support: Support | None, capabilities: Capabilities) -> bool:
    """A case that cannot be loaded counts as inside, so that its own result says what is wrong with it."""
    if support is None or case.refusal is not None:
        return True
    try:
        return not lacks_for_case(case, case.load(), support, capabilities)
    except Error:
        return True


def lacks_for_case(case: Case, content: Content, support: Support, capabilities: Capabilities) -> list[Lack]:
    runnable = as_runnable(content, capabilities)
    programs = [content if isinstance(runnable, NeedsPartitioner) else runnable.content]
    if case.oversized:
        programs.append(case.oversized())
    lacks = [lack for each in programs for lack in lacks_for_program(each, support, capabilities)]
    return list(dict.fromkeys(lacks + lacks_for_members(content, capabilities)))


def lacks_for_members(content: Content, capabilities: Capabilities) -> list[Lack]:
    """What the backend's own members leave out, such as a second device."""
    if lacking_for(content.module, capabilities):
        needs_devices = grid_of(content.module).size > capabilities.devices
        return [Lack(LackKind.FEATURE, "more devices" if needs_devices else "host transfers")]
    if isinstance(as_runnable(content, capabilities), NeedsPartitioner):
        return [Lack(LackKind.FEATURE, "more devices" if capabilities.spmd else "a partitioner")]
    return []


def lacks_for_program(content: Content, support: Support, capabilities: Capabilities) -> list[Lack]:
    try:
        return lacks_for_needs(needs_of(content, support.dialect, capabilities.chlo), support)
    except ConversionError:
        return [Lack(LackKind.NO_FORM, support.dialect.value)]


def lacks_for_needs(needs: Needs, support: Support) -> list[Lack]:
    lacks = [Lack(LackKind.OP, op) for op in sorted({use.op for use in needs.uses}.difference(support.ops))]
    for use in sorted(needs.uses):
        own_types = support.ops.get(use.op)
        if own_types is not None and use.type and use.type not in own_types:
            lacks.append(Lack(LackKind.OP_ON_TYPE, str(use)))
    lacks += [Lack(LackKind.TYPE, name) for name in sorted(needs.types.difference(support.types))]
    if support.max_rank is not None and needs.rank > support.max_rank:
        lacks.append(Lack(LackKind.RANK, str(needs.rank)))
    if needs.has_dynamic_shapes and not support.dynamic_shapes:
        lacks.append(Lack(LackKind.FEATURE, "dynamic shapes"))
    return lacks


def outside_text(lacks: Sequence[Lack]) -> str:
    named = ", ".join(map(str, lacks[:_MOST_NAMED]))
    rest = f", and {len(lacks) - _MOST_NAMED} more" if len(lacks) > _MOST_NAMED else ""
    return f"outside the declared support: it needs {named}{rest}"
