"""The flags that several commands share, and the readers of their values."""

import math
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from conformance.cli.conventions import REPORT_FOLDER
from conformance.gate.budget import within_budget
from conformance.gate.reach import is_inside
from conformance.gate.settings import Settings
from conformance.gate.suite import TIERS, Suite
from conformance.gate.support_file import load_support
from conformance.protocol import Capabilities
from reference import Error
from reference.bounds.policy.shipped import shipped_profiles

Number = TypeVar("Number", int, float)


def add_selection(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="case files or folders (default: the built-in cases)")
    add("-k", default="", metavar="EXPR", help="select by parts of ids, as pytest does: 'add and not f32'")
    add("--case", action="append", default=[], metavar="ID", help="select by the whole id; may be repeated")
    tiers = "smoke is a few cases of each op; large takes gigabytes, and is no part of full"
    add("--tier", type=str.lower, choices=TIERS, default=TIERS[0], help=tiers)
    add_support(parser)
    add("--budget", type=positive(int), metavar="N", help="at most N cases: the supported ones that cover most")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="one of N equal parts, counted from 1")


def add_support(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--support", type=Path, metavar="FILE", help="the ops and types that the backend has, in place of its own file"
    )


def add_one_case(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("subject", metavar="CASE", help="a case's id or file; or, with --case, the folder that `run` was given")
    add("--case", metavar="ID", help="which of the folder's cases")
    add("--minutes", type=positive(float), default=5.0, metavar="M", help="the most to spend on shrinking (default: 5)")


def add_backend(parser: ArgumentParser) -> None:
    add = parser.add_argument
    names = (
        "xla-cpu, xla-PLATFORM, iree, pjrt:PATH, exec:COMMAND, tensorflow, reference, an installed name, "
        "module:attr or file.py:attr"
    )
    add("--backend", required=True, metavar="B", help=names)
    add(
        "--option",
        type=_key_and_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="passed to the backend; for xla-cpu, an XLA flag",
    )
    add(
        "--timeout",
        type=positive(float),
        default=Settings.timeout,
        metavar="SECONDS",
        help="the backend's time for each case (default: %(default)g)",
    )


def add_judging(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_expect(parser)
    add("--update-expectations", action="store_true", help="make that file agree with this run")
    add("--strict", action="store_true", help="an inconclusive or unsupported case must be listed in that file too")
    add_profile(parser)


def add_expect(parser: ArgumentParser) -> None:
    parser.add_argument("--expect", type=Path, metavar="FILE", help="expected failures, in place of the backend's own")


def add_profile(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--profile",
        type=Path,
        metavar="PROFILE",
        help=f"in place of the backend's own: a profile's file, or a shipped one ({', '.join(shipped_profiles())})",
    )


def add_memory(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--memory",
        type=positive(float),
        metavar="GIB",
        help="the most that a worker may take (default: half of the machine's, shared out)",
    )


def add_report_and_baseline(parser: ArgumentParser) -> None:
    add_report(parser, REPORT_FOLDER)
    parser.add_argument(
        "--baseline", type=Path, metavar="DIR", help="an earlier report; a regression since then breaks the gate"
    )


def add_report(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--report", type=Path, default=Path(default), metavar="DIR", help="where the report goes (default: %(default)s)"
    )


def add_load(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--load", type=Path, action="append", default=[], metavar="FILE.py", help="a file that defines custom-calls"
    )


def positive(kind: Callable[[str], Number]) -> Callable[[str], Number]:
    def positive_number(text: str) -> Number:
        value = kind(text)
        if not 0 < value < math.inf:
            raise ArgumentTypeError(f"must be more than 0, not {text}")
        return value

    return positive_number


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise ArgumentTypeError(f"must be KEY=VALUE, not '{text}'")
    return key, value


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ArgumentTypeError(f"must be I/N with I from 1 to N, such as 2/4, not '{text}'")
    return int(found[1]), int(found[2])


def chosen_suite(options: Namespace) -> Suite:
    """From the flags of `add_selection`, but for --support and --budget, which may have to wait for the backend."""
    suite = Suite.of(options.paths, options.k, options.tier, options.shard, options.case)
    if not suite.selected and not options.k:
        raise Error(f"the {options.tier} tier has no case that --case names; leave out --tier")
    if not suite.selected:
        raise Error(f"-k '{options.k}' selects no case; `conformance list` shows their ids")
    return suite


def supported_suite(suite: Suite, options: Namespace, capabilities: Capabilities) -> Suite:
    """For a command with no backend: just the cases that --support and --budget leave."""
    support = load_support(options.support) if options.support else None
    if options.budget:
        return within_budget(suite, options.budget, support, capabilities)
    return replace(suite, selected=[case for case in suite.selected if is_inside(case, support, capabilities)])


def one_worker_settings(options: Namespace) -> Settings:
    """From the flags of `add_backend`, `add_profile`, `add_load` and `add_memory`."""
    return Settings(
        options.backend,
        dict(options.option),
        timeout=options.timeout,
        profile=options.profile,
        loaded=options.load,
        memory=options.memory,
    )
