"""A digest of the code that a backend is made of. This runs in the worker.

It depends on what the files hold, and not on where they are or when they were written.
"""

import base64
import hashlib
import inspect
import re
import sys
import sysconfig
from pathlib import Path

_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
# A compiler's library can be a gigabyte, which takes seconds to read.
_LARGE_BYTES = 2**23


def loaded_files() -> set[Path]:
    """The files of this process's modules and native libraries."""
    return _module_files() | _native_libraries()


def digest_of(files: set[Path]) -> str:
    digests = [_file_digest(file) for file in files if not _is_standard(file)]
    return hashlib.sha256("\n".join(sorted(digests)).encode()).hexdigest()[:16]


def _module_files() -> set[Path]:
    # Looked up statically, since asking a lazy module for anything would load it.
    names = [inspect.getattr_static(module, "__file__", None) for module in list(sys.modules.values())]
    return {Path(name).resolve() for name in names if isinstance(name, str)}


def _native_libraries() -> set[Path]:
    """Linux lists them all, however they were loaded: as a PJRT plugin, by ctypes, or by another library."""
    try:
        mappings = Path("/proc/self/maps").read_text(errors="surrogateescape").splitlines()
    except OSError:
        return set()
    libraries = set()
    for mapping in mappings:
        fields = mapping.split(maxsplit=5)
        is_code = "x" in fields[1]
        if is_code and fields[-1].startswith("/"):
            libraries.add(Path(fields[-1]))
    return libraries


def _is_standard(file: Path) -> bool:
    return file.is_relative_to(_STANDARD_LIBRARY) and _package_folder(file) is None


def _package_folder(file: Path) -> Path | None:
    return next((folder for folder in file.parents if folder.name in _PACKAGE_FOLDERS), None)


def _file_digest(file: Path) -> str:
    """In the form that installers record."""
    try:
        if not file.is_file():
            return ""
        recorded = _recorded_digest(file) if file.stat().st_size > _LARGE_BYTES else None
        if recorded:
            return recorded
        with file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").digest()
    except OSError:
        return ""
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def _recorded_digest(file: Path) -> str | None:
    """What the installer recorded, unless the file has been written since."""
    folder = _package_folder(file)
    if folder is None:
        return None
    status = file.stat()
    name = file.relative_to(folder).as_posix()
    entry = re.compile(rf"{re.escape(name)},sha256=([\w-]+),{status.st_size}\b")
    for record in folder.glob("*.dist-info/RECORD"):
        if record.stat().st_mtime < status.st_mtime:
            continue
        found = entry.search(record.read_text(errors="replace"))
        if found:
            return found[1]
    return None
