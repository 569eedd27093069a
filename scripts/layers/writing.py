"""Storing a family's programs."""

from collections.abc import Callable, Mapping
from pathlib import Path


def write(programs: Mapping[str, Callable[[], str]], folder: Path) -> None:
    """Files of programs that are gone are removed."""
    texts = {name: lower() for name, lower in programs.items()}
    for file in folder.glob("*.mlir"):
        if file.name not in texts:
            file.unlink()
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(texts)} programs, {sum(map(len, texts.values())):,} bytes")
