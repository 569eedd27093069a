"""`--budget N`: the supported cases that cover most, chosen greedily."""

import heapq
import math
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from cases.case import Case
from cases.subjects import built_in_subject, is_typical
from conformance.delivery.errors import ConversionError
from conformance.gate.aspects import Aspect, Description, aspects_of_id, described
from conformance.gate.reach import is_inside, lacks_for_case, lacks_for_members
from conformance.gate.suite import Suite
from conformance.protocol import Capabilities
from reference import Error
from reference.formats.op_names import FREE_OPS, known_ops, record_for
from reference.ir.module import Dialect
from reports.declared import Support


def within_budget(suite: Suite, budget: int, support: Support | None, capabilities: Capabilities) -> Suite:
    """It depends on nothing but its arguments, so every shard and every later run chooses the same."""
    if budget < 1:
        raise Error(f"the budget must be 1 or more, not {budget}")
    # Each of these would take a turn on the backend. A case that must be refused takes none, and shows nothing of it.
    candidates = [case for case in suite.selected if case.refusal is None and _may_be_inside(case, support)]
    # Building every built-in case takes minutes, so the unusual ones are looked at only if there is room for them.
    typical = [case for case in candidates if case.path or is_typical(case)]
    chosen = list(islice(_by_gain(list(_described(typical, support, capabilities))), budget))
    if len(chosen) < budget:
        others = [
            Description(case, aspects_of_id(case.id)) for case in candidates if not case.path and not is_typical(case)
        ]
        inside = (case for case in _by_gain(others) if is_inside(case, support, capabilities))
        chosen += islice(inside, budget - len(chosen))
    if not chosen:
        raise Error("no selected case is inside the declared support, so the budget has none to choose from")
    ids = {case.id for case in chosen}
    flags = f"{suite.flags} --budget {budget}".strip()
    return replace(suite, selected=[case for case in suite.selected if case.id in ids], flags=flags)


def _may_be_inside(case: Case, support: Support | None) -> bool:
    """From its id alone."""
    if support is None or case.path:
        return True
    op, type_name = built_in_subject(case.id)
    if type_name and type_name not in support.types:
        return False
    names = _names_by_record(support.dialect).get(op)
    return not names or not names.isdisjoint(support.ops) or not names.isdisjoint(FREE_OPS[support.dialect])


@cache
def _names_by_record(dialect: Dialect) -> dict[str, set[str]]:
    """For each of HLO's ops, what the dialect calls it."""
    names: dict[str, set[str]] = {}
    for name in known_ops(dialect):
        record = record_for(name, dialect)
        # CHLO's ops are mostly sent in simpler ones.
        if record and not name.startswith("chlo."):
            names.setdefault(record.name, set()).add(name)
    return names


def _described(cases: Sequence[Case], support: Support | None, capabilities: Capabilities) -> Iterator[Description]:
    """Those that the backend can be given."""
    for case in cases:
        try:
            content = case.load()
            if support is None:
                lacks = lacks_for_members(content, capabilities)
            else:
                lacks = lacks_for_case(case, content, support, capabilities)
            if not lacks:
                yield described(case, content, support, capabilities)
        except (Error, ConversionError):
            # A broken file must not drop out of sight: it goes first, and its result says what is wrong.
            yield Description(case, {Aspect(math.inf, (case.id,))})


def _by_gain(descriptions: Sequence[Description]) -> Iterator[Case]:
    """Every case, each with the most to add to those before it. What is covered twice counts for far less."""
    programs_with = Counter(use for each in descriptions for use in each.uses)
    times_covered = Counter[Aspect]()

    def worth(aspect: Aspect) -> float:
        commonness = math.log2(1 + programs_with[aspect.use]) / 2 if aspect.use else 1
        return aspect.weight * commonness / (1 + times_covered[aspect]) ** 4

    def entry(number: int) -> tuple[float, int, int]:
        case, aspects, _ = descriptions[number]
        gain = round(math.fsum(map(worth, aspects)), 9)
        # Ties go by a hash, so that types and shapes vary.
        return -gain, zlib.crc32(case.id.encode(errors="backslashreplace")), number

    heap = [entry(number) for number in range(len(descriptions))]
    heapq.heapify(heap)
    while heap:
        # A gain only falls, so one that is still ahead when it is worked out again is the largest.
        *_, number = heapq.heappop(heap)
        fresh = entry(number)
        if heap and fresh > heap[0]:
            heapq.heappush(heap, fresh)
            continue
        times_covered.update(descriptions[number].aspects)
        yield descriptions[number].case
