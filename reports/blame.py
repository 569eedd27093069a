"""Which op a case's trouble is put down to. A case of several ops is blamed on one that also goes wrong on its own."""

from collections import Counter
from collections.abc import Callable, Iterable

from reference.formats.op_names import record_for
from reference.ir.module import Dialect
from reports.results import Result

# An op that goes wrong in one rare form stands in many programs that go wrong for other reasons.
_LEAST_SHARE = 0.25


def op_of(pair: str) -> str:
    return pair.partition("/")[0]


def ops_sent(result: Result) -> set[str]:
    return set(map(op_of, result.sent))


def hlo_name(op: str, dialect: Dialect | None) -> str:
    """Cases name their op as HLO does."""
    record = record_for(op, dialect or Dialect.HLO)
    return record.name if record else op


class Suspects:
    """The "op/type" pairs that have some trouble in a case with no other op."""

    def __init__(self, results: Iterable[Result], has_trouble: Callable[[Result], bool]) -> None:
        self._on_their_own: set[str] = set()
        self._sent: Counter[str] = Counter()
        self._troubled: Counter[str] = Counter()
        for result in results:
            self._sent.update(result.sent)
            if has_trouble(result):
                self._troubled.update(result.sent)
                if len(ops_sent(result)) == 1:
                    self._on_their_own.update(result.sent)

    def on_its_own(self, result: Result) -> list[str]:
        return [pair for pair in result.sent if pair in self._on_their_own]

    def likeliest(self, result: Result) -> str | None:
        """Of the case's pairs, the one whose programs most often have the trouble. None if that is seldom."""
        pair = max(self.on_its_own(result), key=self._share, default=None)
        return pair if pair and self._share(pair) >= _LEAST_SHARE else None

    def _share(self, pair: str) -> float:
        return self._troubled[pair] / self._sent[pair]
