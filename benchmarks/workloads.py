"""The workloads and the code that drives the peers. Both come from a folder outside the project; see docs/speed.md."""

import argparse
import importlib.util
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import reference


def load_peers(data: Path) -> Any:
    file = data / "peers" / "peers.py"
    if not file.is_file():
        raise reference.Error("there is no peers/peers.py here; name the folder that has it with --data", str(data))
    spec = importlib.util.spec_from_file_location("peers", file)
    assert spec and spec.loader
    peers = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(peers)
    return peers


def programs_in(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("*.hlo"))
    if not paths:
        raise reference.Error("there is no workload here", str(folder))
    return paths


def scaled(data: Path, scale: float, scratch: Path) -> Path:
    """The folder of the workloads, written anew at this many times their sizes."""
    folder = scratch / str(scale)
    subprocess.run([sys.executable, data / "peers" / "write_workloads.py", folder, str(scale)], check=True)
    return folder


def command_line(module: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.{module}", description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="holds peers/ (default: %(default)s)")
    return parser


def print_report(parser: argparse.ArgumentParser, report: Callable[[argparse.Namespace], str]) -> None:
    try:
        print(report(parser.parse_args()))
    except reference.Error as error:
        parser.exit(2, f"{error}\n")
