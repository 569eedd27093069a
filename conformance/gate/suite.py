"""Which cases a command runs, and the fingerprints that tell whether two runs had the same."""

import hashlib
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

import cases
import reference
from cases import files
from cases.case import Case
from cases.subjects import smoke_tier
from conformance.gate.selection import matcher
from conformance.workers.jaxlib_process import as_stablehlo_text
from reference.base.errors import Error, suggestion
from reports.runs import Scope

TIERS = ("full", "smoke", "large")
_MOST_NAMED = 3


@dataclass(frozen=True)
class Suite:
    known: list[Case]  # All that the paths hold, or all that are built in.
    selected: list[Case]  # What is left of them after -k, --case and --tier.
    shard: int = 1
    shards: int = 1
    paths: Sequence[Path] = ()
    flags: str = ""  # Those that made the selection, for reports.

    @classmethod
    def of(
        cls,
        paths: Sequence[Path] = (),
        k: str = "",
        tier: str = "full",
        shard: tuple[int, int] = (1, 1),
        ids: Sequence[str] = (),
    ) -> "Suite":
        if tier not in TIERS:
            raise Error(f"there is no tier '{tier}'; the tiers are {', '.join(TIERS[:-1])} and {TIERS[-1]}")
        if paths and tier != "full":
            raise Error("--tier selects among the built-in cases, so it cannot go with paths")
        matches = matcher(k)
        known = files.from_paths(paths, as_stablehlo_text) if paths else cases.every_tier()
        named = checked_ids(ids, known)
        in_tier = _of_tier(known, tier, named)
        selected = [case for case in in_tier if matches(case.id) and (case.id in named or not named)]
        return cls(known, selected, *shard, paths, selection_flags(k, tier, ids))

    @property
    def cases(self) -> list[Case]:
        """This shard's. They are dealt out in turn, since neighbours take about equally long."""
        return self.selected[self.shard - 1 :: self.shards]

    @property
    def scope(self) -> Scope:
        # The full tier is the whole suite, unless a large case was asked for.
        has_large = any(case.is_large for case in self.selected)
        known = sum(has_large or not case.is_large for case in self.known)
        return Scope(len(self.cases), known, _some_of([str(path) for path in self.paths]), self.flags)

    @cached_property
    def fingerprint(self) -> str:
        sources = (file for case in self.selected if case.path for file in files.sources_of(case.path))
        return digest([*(case.id for case in self.selected), *map(file_digest, sources)])


def _of_tier(known: list[Case], tier: str, named: set[str]) -> list[Case]:
    """A large case runs only if its tier or its id is asked for."""
    if tier == "smoke":
        return smoke_tier(known)
    if tier == "large":
        return [case for case in known if case.is_large]
    return [case for case in known if not case.is_large or case.id in named]


def selection_flags(k: str = "", tier: str = "full", ids: Sequence[str] = ()) -> str:
    flags = []
    if k:
        flags.append(f"-k {shlex.quote(k)}")
    if tier != "full":
        flags.append(f"--tier {tier}")
    if ids:
        flags.append(_some_of([f"--case {shlex.quote(each)}" for each in ids]))
    return " ".join(flags)


def _some_of(words: Sequence[str]) -> str:
    named = " ".join(words[:_MOST_NAMED])
    if len(words) > _MOST_NAMED:
        return f"{named} and {len(words) - _MOST_NAMED:,} more"
    return named


def checked_ids(ids: Sequence[str], known: Sequence[Case], source: str | None = None) -> set[str]:
    """Those that --case gave, if each is a known case's."""
    unknown = set(ids).difference(case.id for case in known)
    if unknown:
        raise Error(f"there is no case '{min(unknown)}'{suggestion(min(unknown), (case.id for case in known))}", source)
    return set(ids)


def digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="backslashreplace")).hexdigest()[:12]


def file_digest(path: Path) -> str:
    """Empty if it cannot be read; the case that needs it will say why."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:12]
    except OSError:
        return ""


@cache
def suite_version() -> str:
    """The release, and a digest of the code that makes and judges cases, since checkouts share a release's number."""
    folders = (Path(package.__file__ or "").parent for package in (cases, reference))
    sources = (path.read_text(encoding="utf-8") for folder in folders for path in sorted(folder.rglob("*.py")))
    return f"{version('hlo-conformance')}+{digest(sources)}"
