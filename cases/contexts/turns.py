"""Choices that look scattered, but are the same with every version of Python and NumPy."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def hashed(*words: str) -> int:
    return int.from_bytes(hashlib.sha256("/".join(words).encode()).digest()[:4])


def in_turn(items: Sequence[Item], turn: int) -> Item:
    return items[turn % len(items)]
