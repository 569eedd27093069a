"""What a verdict is doing at the moment, for a caller that shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

Listener: TypeAlias = Callable[[str], object]

_LISTENER: ContextVar[Listener] = ContextVar("listener", default=lambda _: None)


@contextmanager
def heard_by(listener: Listener) -> Iterator[None]:
    """It hears of the verdicts of this thread alone."""
    token = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(token)


def listener() -> Listener:
    """For work that goes on in other threads."""
    return _LISTENER.get()


def report(step: str) -> None:
    listener()(step)


@contextmanager
def stage(name: str) -> Iterator[None]:
    """Each step that is reported meanwhile comes after this name."""
    outer = listener()
    outer(name)
    with heard_by(lambda step: outer(f"{name}: {step}")):
        yield
