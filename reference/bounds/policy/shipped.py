"""The profiles that come with the package, and which file a user's word for a profile means."""

import os
from pathlib import Path

from reference.base.errors import Error

_FOLDER = Path(__file__).with_name("profiles")


def shipped_profiles() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.toml"))


def is_shipped(file: Path) -> bool:
    return file.parent == _FOLDER


def profile_file(given: str | os.PathLike[str]) -> Path:
    """A bare name means a shipped profile, unless a file has that name. A folder that has it does not count."""
    path = Path(given)
    is_bare_name = len(path.parts) == 1 and not path.suffix
    if not is_bare_name or os.path.isfile(path):
        return path
    names = shipped_profiles()
    if path.name not in names:
        raise Error(f"there is no file and no shipped profile called '{path}'; the shipped ones are {', '.join(names)}")
    return _FOLDER / f"{path.name}.toml"
