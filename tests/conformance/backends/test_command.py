"""`exec:COMMAND`: whatever a command does gets its own verdict, and nothing is left behind."""

import os
import shlex
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from cases.case import Case, Content
from conformance.backends import load_backend
from conformance.backends.members import declared_facts
from conformance.gate.checking import check_case
from conformance.workers.worker import Worker
from reference import Error, parse_hlo
from reference.bounds.policy.profile import Profile
from tests.support import folder_device
from tests.support.shorthand import ROOT, blocks, reported, write_case

COPY = parse_hlo("ENTRY m { r = copy(s32[3] parameter(0)) }")
TWO_RUNS = Case("mine/copy", lambda _: Content(COPY, [[np.array([1, 2, n], np.int32)] for n in (3, 4)]))
ANSWER = 'for run in run*; do cp "$run/in0.bin" "$run/out0.bin"; done'
AWKWARD = """it's a "$(touch hurt)" *"""
# It keeps what ssh does to a command: the words are joined, and a shell elsewhere reads them.
MOCK_SSH = """#!/bin/sh
while [ "$1" != -- ]; do shift; done
[ "$2" = board ] || { echo "ssh: Could not resolve hostname $2" >&2; exit 255; }
shift 2
cd "$BOARD" && TMPDIR="$BOARD/tmp" exec sh -c "$*"
"""


class Bench:
    """A worker whose command does what the test says, in a case folder with an awkward path."""

    def __init__(self, folder, *before):
        self.temporary = folder / "temporary"
        self.script = folder / "device script.sh"
        self.script.write_text("")
        self.worker = Worker(f"exec:{shlex.join([*before, 'bash', str(self.script), AWKWARD])}", {})

    def result(self, script, case=TWO_RUNS, timeout=60):
        self.script.write_text(f'[ "$1" = {shlex.quote(AWKWARD)} ] || exit 9\ncd "$2"\n{script}\n')
        with self.in_its_folder():
            return check_case(case, self.worker, Profile(), timeout)

    @contextmanager
    def in_its_folder(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(tempfile, "tempdir", str(self.temporary))
            yield


def bench_in(folder, *before):
    bench = Bench(folder, *before)
    bench.temporary.mkdir()
    yield bench
    with bench.in_its_folder():
        bench.worker.stop()
    assert list(bench.temporary.iterdir()) == []
    assert not Path("hurt").exists()


@pytest.fixture(scope="module")
def here(tmp_path_factory):
    folder = tmp_path_factory.mktemp("here") / AWKWARD
    folder.mkdir()
    yield from bench_in(folder)


@pytest.fixture(scope="module")
def over_ssh(tmp_path_factory):
    board = tmp_path_factory.mktemp("board") / AWKWARD
    (board / "tmp").mkdir(parents=True)
    (board / "ssh").write_text(MOCK_SSH)
    (board / "ssh").chmod(0o755)
    variables = [f"PATH={board}{os.pathsep}{os.environ['PATH']}", f"BOARD={board}"]
    yield from bench_in(board, "env", *variables, str(ROOT / "scripts/devices/over_ssh.sh"), "board")
    assert list((board / "tmp").iterdir()) == []


@pytest.mark.parametrize("where", ["here", "over_ssh"])
@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        (ANSWER, "pass", ""),
        ("true", "error", "run0/out0.bin is missing"),  # Right after a right answer.
        ("cp run0/in0.bin run0/out0.bin", "error", "run1/out0.bin is missing"),
        ("cp run0/in0.bin run0/out0.bin; cp run0/in0.bin run1/out0.bin", "fail", "it is 3, but must be 4"),
        (f"head -c 12 /dev/zero >run1/in0.bin; {ANSWER}", "fail", "it is 0"),
        (f"{ANSWER}; printf x >run1/out0.bin", "fail", "wrong size:\nrun1/out0.bin has 1 bytes"),
        (f"{ANSWER}; touch run0/out1.bin", "fail", "too many outputs"),
        (f"{ANSWER}; echo fine; echo bus fault >&2; exit 3", "error", "exited with status 3: bus fault"),
        (f"{ANSWER}; echo too hot >error.txt", "error", "too hot"),
        ("echo no integers >unsupported.txt", "unsupported", "no integers"),
        ("echo no integers >unsupported.txt; exit 1", "unsupported", "no integers"),
        ("echo no >unsupported.txt; echo too hot >error.txt", "error", "too hot"),
        (f"{ANSWER}; touch unsupported.txt", "error", "and unsupported.txt too"),
        (f"{ANSWER}; kill -SEGV $$", "crash", "killed by signal 11"),
        ("touch unsupported.txt; sh -c 'kill -ABRT $$'", "crash", "killed by signal 6"),
    ],
)
def test_what_the_command_does_decides_the_status(request, where, script, status, message):
    result = request.getfixturevalue(where).result(script)
    assert (result.status, message in result.message) == (status, True), result


def test_a_failure_shows_what_the_command_printed_and_logged(here):
    result = here.result("echo out; echo err >&2; printf 'logged \\xff' >log.txt; exit 1")
    assert result.backend_output.splitlines() == ["out", "err", "logged �"]


def test_a_command_that_hangs_is_ended_and_its_folder_removed(here):
    result = here.result("echo waiting for the board; sleep 600", timeout=3)
    assert (result.status, result.backend_output) == ("timeout", "waiting for the board")
    assert list(here.temporary.iterdir()) == []
    assert here.result(f"sleep 600 & {ANSWER}").status == "pass"


def test_a_program_with_no_stablehlo_is_no_fault_of_a_command_that_reads_only_that(here):
    module = parse_hlo("""ENTRY m {
      x = f32[2] parameter(0)
      at = tuple(s32[] constant(0))
      ROOT r = f32[2] collective-permute(x, x, at, at), source_target_pairs={{0,0}}, slice_sizes={{2}}
    }""")
    case = Case("mine/formless", lambda _: Content(module, [[np.ones(2, np.float32)]]))
    assert here.result("cat program.mlir", case).status == "unsupported"
    assert here.result(ANSWER, case).status == "pass"


@pytest.mark.long
@pytest.mark.parametrize(("fault", "status"), [("", "pass"), ("drops-a-term", "fail")])
def test_another_python_gets_the_copies_and_probes(fault, status):
    worker = Worker(f"exec:{shlex.join([sys.executable, folder_device.__file__, fault])}", {"dialect": "HLO"})
    result = check_case(Case("mine/deep", folder_device.deep_content), worker, Profile(), 120)
    worker.stop()
    assert (result.status, "cuts" in result.evidence) == (status, True), result


def test_options_declare_its_members():
    options = {"name": "board", "version": "7", "devices": "4", "spmd": "True", "chlo": "false", "profile": "a.toml"}
    facts = declared_facts(load_backend("exec:sh run.py:x", options))
    capabilities = facts.capabilities
    assert (facts.name, facts.version, facts.profile) == ("board", "7", Path("a.toml"))
    assert (capabilities.devices, capabilities.spmd, capabilities.chlo) == (4, True, False)


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("", {}, "must be followed by a command"),
        ("sh 'a", {}, "no closing quotation"),
        ("/no such/board", {}, "there is no program '/no'; quote a path that has spaces"),
        (__file__, {}, "make it executable"),
        ("sh", {"verison": "1"}, "did you mean 'version'"),
        ("sh", {"spmd": "yes"}, "must be true or false, not 'yes'"),
        ("sh", {"dialect": "onnx"}, "must be hlo or stablehlo"),
        ("sh", {"files": "absent.bit"}, "absent.bit: the option files names it"),
    ],
)
def test_a_bad_command_or_option_is_refused(command, options, cause):
    with pytest.raises(Error, match=cause):
        load_backend(f"exec:{command}", options)


def test_a_run_resumes_unless_the_script_or_a_named_file_has_changed(cli):
    Path("firmware").mkdir()
    Path("firmware/image").write_text("1")
    Path("device").write_text('#!/bin/sh\necho ran >>"$1"\necho no >"$2/unsupported.txt"\n')
    words = ["run", write_case("a"), "--backend", "exec:sh device calls.log", "--option", "files=firmware", "--resume"]
    cli(*words)
    assert "cannot resume" not in cli(*words)[2]
    assert Path("calls.log").read_text() == "ran\n"
    for file in map(Path, ("device", "firmware/image")):
        text = file.read_text()
        file.write_text(f"{text}\n")
        assert "another version of the backend's code" in cli(*words)[2]
        file.write_text(text)


def test_the_manuals_command_runs_irees_own_tools(cli, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    shutil.copytree(ROOT / "scripts/devices", "scripts/devices")
    command = next(each for each in blocks("docs/devices.md", "sh") if "exec:scripts/devices/iree.sh" in each)
    assert cli(*shlex.split(command)[1:])[0] == 0
    (result,) = reported().values()
    assert (result["status"], "cuts" in result["evidence"]) == ("pass", True)
