"""A failure as files: a case, and a script for a bug report."""

from pathlib import Path

from conformance.gate.settings import Settings
from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.script_verdict import can_judge, shows_fault
from conformance.tools.reproducers.scripts import script_for
from reference.base.files import write_text
from reference.bounds.policy.profile import Profile
from reference.formats.dialects import SUFFIXES, text_as_written
from reference.formats.npz import save_arrays
from reports.results import Status


def save_program(failing: Failing, stem: Path) -> list[Path]:
    program = Path(f"{stem}{SUFFIXES[failing.module.written_in]}")
    inputs = Path(f"{stem}.npz")
    write_text(program, text_as_written(failing.module))
    if failing.earlier:
        save_arrays(inputs, failing.earlier, again=failing.inputs)
    else:
        save_arrays(inputs, failing.inputs)
    return [program, inputs]


def save_script(failing: Failing, stem: Path, settings: Settings, profile: Profile, is_standalone: bool = True) -> Path:
    script = Path(f"{stem}.py")
    write_text(script, script_for(failing, settings, profile, is_standalone))
    return script


def save_case(failing: Failing, stem: Path, settings: Settings, profile: Profile | None = None) -> list[Path]:
    """Writes STEM.hlo or STEM.mlir, STEM.npz and STEM.py."""
    return [*save_program(failing, stem), save_script(failing, stem, settings, profile or Profile())]


def try_script(failing: Failing, stem: Path, settings: Settings, profile: Profile) -> list[str]:
    """Runs the saved script. If it misses the fault, one that uses the harness takes its place. Returns any caveat."""
    if not can_judge(failing):
        return ["No one element of the outputs is wrong, so the script prints them and cannot judge them."]
    if failing.result.status == Status.TIMEOUT or shows_fault(Path(f"{stem}.py"), failing, settings.timeout):
        return []
    script = save_script(failing, stem, settings, profile, is_standalone=False)
    if shows_fault(script, failing, settings.timeout):
        return ["The script needs hlo-conformance: without it, the backend did not fail in the same way."]
    return ["The script did not show the fault when it was tried."]
