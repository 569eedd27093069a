"""Which ops reached the backend. Only those can be credited to it, or blamed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cases.case import Content
from conformance.delivery.errors import NOT_DELIVERED, ConversionError
from conformance.gate.needs import needs_of
from reference import Error
from reference.formats.op_names import record_for
from reference.ir.module import Dialect
from reference.ir.traits import Trait
from reports.results import Result, Status


@dataclass(frozen=True)
class Offer:
    """A program that a backend was given."""

    content: Content
    dialects: Sequence[Dialect]  # Those that it read.
    notes: Mapping[str, str]


def with_ops_sent(result: Result, offer: Offer, keeps_chlo: bool) -> Result:
    if result.status == Status.INVALID or NOT_DELIVERED in result.message or not offer.dialects:
        return result
    dialect = offer.dialects[0]
    try:
        needs = needs_of(offer.content, dialect, keeps_chlo)
    except (ConversionError, Error):  # The verdict stands without this. No op gets credit for it.
        return result
    replaced = _replaced_on_the_way(offer.notes)
    # Parameters and tuples are in nearly every program. They are what it tests only if it has nothing else.
    may_go_wrong = {use for use in needs.free if _is_constant_or_call(use.op, dialect)}
    uses = needs.on_arrays | may_go_wrong or needs.free
    sent = sorted(str(use) for use in uses if use.op not in replaced)
    return replace(result, sent=sent, dialect=dialect, is_one_op=needs.is_one_op)


def _is_constant_or_call(op: str, dialect: Dialect) -> bool:
    record = record_for(op, dialect)
    return record is not None and record.has(Trait.CONSTANT | Trait.CALLS)


def _replaced_on_the_way(notes: Mapping[str, str]) -> set[str]:
    """By the backend's own account, its compiler never saw these."""
    replaced = set(notes.get("ops", "").replace(",", " ").split())
    if not notes.get("fusions", "kept").startswith("kept"):
        replaced.add("fusion")
    return replaced
