"""A backend's "code" changes with what it is made of, and with nothing else."""

import _ctypes
import shutil
from pathlib import Path

import pytest

from conformance.workers.worker import Worker

BACKEND = """
import ctypes, pathlib
import kernels

ctypes.CDLL(str(pathlib.Path(__file__).with_name("native.so")))

class Backend:
    def execute(self, program, arguments):
        return arguments
"""


def write_backend(folder: Path) -> Path:
    if not hasattr(_ctypes, "__file__"):
        pytest.skip("this Python has no shared library to stand in for the backend's")
    folder.mkdir()
    (folder / "backend.py").write_text(BACKEND)
    (folder / "kernels.py").write_text("SCALE = 1\n")
    shutil.copy(_ctypes.__file__, folder / "native.so")
    return folder


def code_of(folder: Path) -> str:
    worker = Worker(f"{folder}/backend.py:Backend", {})
    try:
        return worker.facts().code
    finally:
        worker.stop()


def test_the_same_files_in_another_folder_are_the_same_code(tmp_path):
    here = write_backend(tmp_path / "here")
    there = write_backend(tmp_path / "there")
    (there / "unused.py").write_text("SCALE = 2\n")
    assert code_of(here) == code_of(there)


@pytest.mark.parametrize("name", ["backend.py", "kernels.py", "native.so"])
def test_a_change_to_any_loaded_file_changes_the_code(tmp_path, name):
    folder = write_backend(tmp_path / "backend")
    before = code_of(folder)
    with (folder / name).open("ab") as file:
        file.write(b"# changed\n")
    assert code_of(folder) != before
