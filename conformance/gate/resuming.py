"""`--resume`: the results that a run can keep from the one before it."""

from dataclasses import replace
from pathlib import Path

from conformance.gate.rules import Rules
from conformance.gate.suite import Suite
from reference import Error
from reports.folder import last_started
from reports.merging import mismatch
from reports.runs import Run


def resumed_run(folder: Path, rules: Rules, suite: Suite) -> Run:
    fresh = rules.run_of(suite, [])
    earlier = last_started(folder)
    if earlier is None:
        return fresh
    # These only say what is made of a result, so they are applied again.
    setup = replace(
        earlier.setup,
        expectations=fresh.setup.expectations,
        allow_flaky=fresh.setup.allow_flaky,
        strict=fresh.setup.strict,
    )
    problem = mismatch(replace(earlier, setup=setup), fresh)
    if not problem and earlier.shard != fresh.shard:
        problem = f"another shard ({earlier.shard})"
    if problem:
        raise Error(f"cannot resume: this report is from {problem}; leave out --resume to start again", str(folder))
    kept = [rules.apply(replace(result, regression="")) for result in earlier.results]
    return rules.run_of(suite, kept, earlier.seconds)
