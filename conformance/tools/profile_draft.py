"""Writing a draft of a numerics profile, from what `doctor` or `sweep` measured."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import tomlkit

from reference import Error
from reference.bounds.policy.profile import VERSION


def check_is_new(file: Path | None) -> None:
    if file and file.exists():
        raise Error("the file exists, and a draft must not replace it; name another", str(file))


def draft_text(
    origin: str, settings: Mapping[str, object], ulps: Mapping[str, Mapping[str, str]], comments: Sequence[str] = ()
) -> str:
    """`ulps` has, for each op and type, the value as text with any comment. `comments` come before those tables."""
    heading = f"# {origin}. Check each line against what the backend promises.\n"
    blocks = [heading + tomlkit.dumps({"version": VERSION, **settings})]
    if comments:
        blocks.append("".join(f"# {comment}\n" for comment in comments))
    for op, by_type in ulps.items():
        lines = [f"{type_name} = {value}\n" for type_name, value in by_type.items()]
        blocks.append(f"[ulps.{op}]\n" + "".join(lines))
    return "\n".join(blocks)
