"""How much memory this process may have: the machine's, or less under a ulimit or in a container."""

import os
import resource
from collections.abc import Iterator
from pathlib import Path, PurePosixPath


def available_memory(root: Path = Path("/")) -> int:
    """In bytes. `root` holds `proc` and `sys`."""
    physical = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return min([physical, *_ulimits(), *_cgroup_limits(root)])


def _ulimits() -> Iterator[int]:
    for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA):
        soft, _ = resource.getrlimit(kind)
        if soft != resource.RLIM_INFINITY:
            yield soft


def _cgroup_limits(root: Path) -> Iterator[int]:
    mount = root / "sys/fs/cgroup"
    for line in _text(root / "proc/self/cgroup").splitlines():
        controllers, _, group = line.partition(":")[2].partition(":")
        if not controllers:  # Version 2.
            yield from _limits_above(mount, group, "memory.max")
        elif "memory" in controllers.split(","):
            yield from _limits_above(mount / "memory", group, "memory.limit_in_bytes")


def _limits_above(mount: Path, group: str, name: str) -> Iterator[int]:
    """Every enclosing group's limit holds too. A container may see only its own group, as the outermost."""
    inner = PurePosixPath(group.lstrip("/"))
    for folder in (inner, *inner.parents):
        text = _text(mount / folder / name).strip()
        if text.isdecimal():  # Else it is "max", or absent.
            yield int(text)


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="surrogateescape")
    except OSError:
        return ""
