"""A result's accuracy, which HLO keeps as text."""

import re

from reference.base.errors import Error
from reference.formats.stablehlo.dense import with_point
from reference.formats.stablehlo.given import Given

_ACCURACY_NUMBER = re.compile(r"(atol|rtol|ulps)\s*=\s*([-+.\w]+)")


def read_accuracy(given: Given) -> str:
    """As HLO writes it. It is empty for the default."""
    mode = given.word("mode", ("DEFAULT", "HIGHEST", "TOLERANCE"))
    atol = given.number("atol", 0)
    rtol = given.number("rtol", 0)
    ulps = given.integer("ulps", 0)
    if min(atol, rtol, ulps) < 0 or (mode == "TOLERANCE") != any((atol, rtol, ulps)):
        raise Error("a result's accuracy has the mode TOLERANCE just if it has a tolerance, and none is negative")
    if mode == "TOLERANCE":
        return f"{{tolerance={{atol={atol!r},rtol={rtol!r},ulps={ulps}}}}}"
    return "{mode=highest}" if mode == "HIGHEST" else ""


def accuracy_text(written: str) -> str:
    """From HLO's text. It is empty for the default."""
    numbers = dict(_ACCURACY_NUMBER.findall(written))
    try:
        atol, rtol = (float(numbers.get(key, 0)) for key in ("atol", "rtol"))
        ulps = int(numbers.get("ulps", 0))
    except ValueError:
        raise Error(f"the result's accuracy, {written[:60]}, holds something that is no number") from None
    if not any((atol, rtol, ulps)) and "highest" not in written.lower():
        return ""
    mode = "TOLERANCE" if any((atol, rtol, ulps)) else "HIGHEST"
    tolerances = f"atol = {with_point(repr(atol))}, rtol = {with_point(repr(rtol))}, ulps = {ulps}"
    return f"#stablehlo.result_accuracy<{tolerances}, mode = #stablehlo.result_accuracy_mode<{mode}>>"
