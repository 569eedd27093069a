"""The names and the frontend attributes in which Shardy's ops pass through HLO."""

import re
from collections.abc import Mapping

from reference.ir.syntax.attributes import TEXT, unquoted
from reference.ir.syntax.scanner import STRING

ANNOTATION = "frontend_attributes"
PREFIX = "xla.sdy."
TO_LOCAL = "xla.sdy.GlobalToLocalShape"
TO_GLOBAL = "xla.sdy.LocalToGlobalShape"
OF_A_RESULT = "xla.sdy.FuncResultSharding"
# XLA finds a region's body by this name.
BODY = "xla.sdy.manual_computation_body"

_ENTRY = re.compile(rf"([\w.\-]++)\s*+=\s*+({STRING}|\{{(?:[^{{}}\"]++|{STRING})*+\}})")


def shardy_entries(annotations: Mapping[str, str]) -> dict[str, str]:
    """By their keys without the prefix."""
    text = annotations.get(ANNOTATION, "")
    entries = _ENTRY.findall(text) if PREFIX in text else ()
    return {
        key.removeprefix(PREFIX): unquoted(value) if value.startswith('"') else value
        for key, value in entries
        if key.startswith(PREFIX)
    }


def with_entries(annotations: Mapping[str, str], entries: Mapping[str, str]) -> dict[str, str]:
    """These take the place of any that Shardy had there."""
    others = {key: text for key, text in annotations.items() if key != ANNOTATION}
    text = annotations.get(ANNOTATION, "")
    if PREFIX not in text and not entries:
        return dict(annotations)
    items = [f"{key}={value}" for key, value in _ENTRY.findall(text) if not key.startswith(PREFIX)]
    items += [f"{PREFIX}{key}={TEXT.write(value)}" for key, value in entries.items()]
    return {**others, ANNOTATION: f"{{{','.join(items)}}}"} if items else others
