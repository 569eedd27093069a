"""Writes every layer's program, and removes those of layers that are gone."""

from cases.layers import PROGRAMS
from scripts.layers.lowering import programs


def main() -> None:
    texts = {name: lower() for name, lower in programs().items()}
    for file in PROGRAMS.glob("*.mlir"):
        if file.name not in texts:
            file.unlink()
    for name, text in texts.items():
        (PROGRAMS / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(texts)} programs, {sum(map(len, texts.values())):,} bytes")


if __name__ == "__main__":
    main()
