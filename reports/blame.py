"""Which op a case's trouble is put down to. A case of several ops is blamed on one that also goes wrong on its own."""

from collections import Counter
from collections.abc import Callable, Iterable

from reference.formats.op_names import FREE_OPS, record_for
from reference.ir.module import Dialect
from reports.results import NO_SYMPTOM, Result

# An op that goes wrong in one rare form stands in many programs that go wrong for other reasons.
_LEAST_SHARE = 0.25


def op_of(pair: str) -> str:
    return pair.partition("/")[0]


def working_pairs(result: Result) -> list[str]:
    """Those that were sent, but for constants and calls if there are others."""
    free = FREE_OPS[result.dialect or Dialect.HLO]
    return [pair for pair in result.sent if op_of(pair) not in free] or result.sent


def ops_sent(result: Result) -> set[str]:
    return set(map(op_of, working_pairs(result)))


def hlo_name(op: str, dialect: Dialect | None) -> str:
    """Cases name their op as HLO does."""
    record = record_for(op, dialect or Dialect.HLO)
    return record.name if record else op


def _symptom(result: Result) -> str:
    return result.differences[0].symptom if result.differences else NO_SYMPTOM


class Suspects:
    """The "op/type" pairs that have some trouble in a case with no other op."""

    def __init__(self, results: Iterable[Result], has_trouble: Callable[[Result], bool]) -> None:
        self._on_their_own: dict[str, set[str]] = {}  # With their symptoms.
        self._sent: Counter[str] = Counter()
        self._troubled: Counter[str] = Counter()
        for result in results:
            self._sent.update(result.sent)
            if has_trouble(result):
                self._troubled.update(result.sent)
                if len(ops_sent(result)) == 1:
                    for pair in working_pairs(result):
                        self._on_their_own.setdefault(pair, set()).add(_symptom(result))

    def on_its_own(self, result: Result) -> list[str]:
        return [pair for pair in result.sent if pair in self._on_their_own]

    def likeliest(self, result: Result) -> str | None:
        """Of the case's pairs, one with the same symptom, or else one whose programs often have the trouble."""
        candidates = self.on_its_own(result)
        symptom = _symptom(result)
        alike = [pair for pair in candidates if symptom != NO_SYMPTOM and symptom in self._on_their_own[pair]]
        often = [pair for pair in candidates if self._share(pair) >= _LEAST_SHARE]
        return max(alike or often, key=self._share, default=None)

    def _share(self, pair: str) -> float:
        return self._troubled[pair] / self._sent[pair]
